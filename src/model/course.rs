//! How far the player has come in the course.

use super::facts::set::Facts;
use super::id::{derived_id, id_of_text};
use super::lesson::Lesson;

impl Lesson {
    pub(crate) fn step_id(self, step: usize) -> u64 {
        derived_id(&[b'l'.into(), id_of_text(self.name), step as u64])
    }

    pub(crate) fn has_solved(self, step: usize, facts: &Facts) -> bool {
        facts.get(self.step_id(step)).is_some()
    }

    /// How many of its exercises have been solved.
    pub(crate) fn progress(self, facts: &Facts) -> usize {
        (0..self.length()).filter(|&step| self.has_solved(step, facts)).count()
    }

    pub(crate) fn is_done(self, facts: &Facts) -> bool {
        self.progress(facts) == self.length()
    }

    pub(crate) fn first_undone(facts: &Facts) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| !lesson.is_done(facts))
    }
}
