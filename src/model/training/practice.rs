//! The day's five minutes of practice.

use super::course::Chapter;
use super::lesson::Lesson;
use super::openings::{OpeningMemory, Standing};
use super::puzzles::daily;
use super::puzzles::mistakes::{self, Workload};
use crate::model::clock::Clock;
use crate::model::record::facts::Facts;

/// More mistakes than this would not leave time for the rest. The others stay due.
const MISTAKES_A_DAY: usize = 3;

/// The parts come in this order: what is due, and then what is new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayTask {
    Mistakes,
    DueOpenings,
    DailyPuzzle,
    Lesson(Lesson),
    NewOpening,
}

impl DayTask {
    /// The parts that are left today.
    pub(crate) fn pending(facts: &Facts, clock: Clock) -> Vec<Self> {
        let (today, memory) = (clock.today(), OpeningMemory::of(facts));
        let has_mistakes = Workload::of(facts, today).is_some_and(|workload| workload != Workload::Done);
        let lesson = Lesson::next_for(facts);
        let has_had_lesson = || {
            Lesson::ALL
                .iter()
                .any(|lesson| lesson.finished_at(facts).is_some_and(|time| clock.day_of(time) == today))
        };
        let has_begun = memory.last_learned.is_some();
        let has_reached_openings = lesson.is_none_or(|lesson| Chapter::Opening.lessons().contains(&lesson));
        let wants_opening = || {
            let has_had_one = memory.last_learned == Some(today) && !memory.has_half_learned_line();
            !has_had_one && memory.count(Standing::New, today) > 0
        };
        let tasks = [
            (has_mistakes && mistakes::tried_on(facts, today) < MISTAKES_A_DAY).then_some(Self::Mistakes),
            (has_begun && memory.count(Standing::Due, today) > 0).then_some(Self::DueOpenings),
            (!daily::is_solved_on_time(facts, today)).then_some(Self::DailyPuzzle),
            lesson.filter(|_| !has_had_lesson()).map(Self::Lesson),
            ((has_begun || has_reached_openings) && wants_opening()).then_some(Self::NewOpening),
        ];
        tasks.into_iter().flatten().collect()
    }
}
