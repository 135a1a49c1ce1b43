//! The course: which exercise of a lesson is on the board, and how far the player has come.

mod lesson;
#[cfg(test)]
mod tests;

pub(crate) use self::lesson::Lesson;
use super::context::Context;
use super::example::ExampleKind;
use super::exercise::{Exercise, Help, Until};
use super::facts::{Body, Facts};
use super::id::{derived_id, id_of_text};
use super::stage::{Mood, Stage};

impl Lesson {
    fn step_id(self, step: usize) -> u64 {
        derived_id(&[b'l'.into(), id_of_text(self.name), step as u64])
    }

    fn has_solved(self, step: usize, facts: &Facts) -> bool {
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

#[derive(Clone, Debug)]
pub(crate) struct LessonRun {
    pub lesson: Lesson,
    /// Counted from 0.
    pub step: usize,
    pub exercise: Exercise,
    /// The lesson's text and diagram are on show.
    pub is_reading: bool,
}

impl LessonRun {
    /// Opens at the first exercise that has not been solved.
    pub(crate) fn new(lesson: Lesson, facts: &Facts) -> Option<Self> {
        let step = (0..lesson.length()).find(|&step| !lesson.has_solved(step, facts)).unwrap_or(0);
        let guidance = if lesson == Lesson::BEAT_PERFECT { Help::Move } else { Help::None };
        let exercise = Exercise::guided(lesson.items("exercise").nth(step)?.task(), guidance);
        Some(Self { lesson, step, exercise, is_reading: step == 0 })
    }

    pub(crate) fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson.length()
    }

    pub(crate) fn next(&mut self) {
        if let Some(item) = self.lesson.items("exercise").nth(self.step + 1) {
            (self.step, self.exercise, self.is_reading) = (self.step + 1, Exercise::new(item.task()), false);
        }
    }

    pub(crate) fn restart_with(&mut self, guidance: Help) {
        (self.exercise, self.is_reading) = (Exercise::guided(self.exercise.task().clone(), guidance), false);
    }

    pub(crate) fn advance(&mut self, cx: &mut Context) {
        self.exercise.advance(cx);
        if self.exercise.is_solved() {
            cx.profile.add_fact(self.lesson.step_id(self.step), Body::LessonStep);
        }
    }

    pub(crate) fn stage(&self, cx: &Context) -> Stage {
        let mut stage = self.exercise.stage(self.exercise.cast(), self.lesson.words("task"), cx);
        stage.board.markup.shows_rows |= self.exercise.task().until == Until::Plan;
        // A lesson closes on its own point, which the solver's verdict would bury.
        if self.exercise.is_solved() {
            stage.coach = self.lesson.words("done");
            stage.example = stage.example.filter(|example| example.kind == ExampleKind::Fill);
            stage.board.markup.ghosts.clear();
            stage.mood = if self.lesson == Lesson::BEAT_PERFECT { Mood::Triumphant } else { Mood::Happy };
        }
        stage
    }
}
