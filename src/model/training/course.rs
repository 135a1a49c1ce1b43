//! The chapters, and how far the player has come.

use super::lesson::Lesson;
use crate::model::clock::Time;
use crate::model::id::{derived_id, id_of_text};
use crate::model::record::experience::Experience;
use crate::model::record::facts::Facts;
use crate::text::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Chapter {
    Tactics,
    MiddleGame,
    Opening,
}

impl Chapter {
    pub(crate) const ALL: [Self; 3] = [Self::Tactics, Self::MiddleGame, Self::Opening];

    pub(crate) fn title(self) -> String {
        match self {
            Self::Tactics => t!("chapter-tactics"),
            Self::MiddleGame => t!("chapter-middle-game"),
            Self::Opening => t!("chapter-opening"),
        }
    }

    pub(crate) fn lessons(self) -> &'static [Lesson] {
        match self {
            Self::Tactics => &Lesson::ALL[..8],
            Self::MiddleGame => &Lesson::ALL[8..13],
            Self::Opening => &Lesson::ALL[13..],
        }
    }
}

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

    /// When its last exercise was solved, if all have been.
    pub(crate) fn finished_at(self, facts: &Facts) -> Option<Time> {
        let solved_at = |step| Some(facts.get(self.step_id(step))?.time);
        (0..self.length()).try_fold(Time::default(), |latest, step| Some(latest.max(solved_at(step)?)))
    }

    /// The first unfinished lesson. The picture lessons are skipped for a player who says that they know the game.
    pub(crate) fn next_for(facts: &Facts) -> Option<Self> {
        let knows_the_game = facts.experience() > Some(Experience::New);
        let suits = |lesson: &Self| !(knows_the_game && lesson.is_told_in_pictures());
        Self::ALL.into_iter().filter(suits).find(|lesson| !lesson.is_done(facts))
    }
}
