//! The day's five minutes of practice.

use super::lesson::Lesson;
use super::openings::OpeningMemory;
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
        let has_mistakes = Workload::of(facts, clock).is_some_and(|workload| workload != Workload::Done);
        let lesson = Lesson::next_for(facts);
        let has_had_lesson = || {
            Lesson::ALL
                .iter()
                .any(|lesson| lesson.finished_at(facts).is_some_and(|time| clock.day_of(time) == today))
        };
        let has_reached_openings = memory.is_reached(facts);
        let wants_opening = || memory.next_line().is_some() && !memory.has_learned_line_on(today);
        let tasks = [
            (has_mistakes && mistakes::tried_on(facts, today) < MISTAKES_A_DAY).then_some(Self::Mistakes),
            (memory.has_begun() && memory.left_to_repeat(clock) > 0).then_some(Self::DueOpenings),
            (!daily::is_solved_on_time(facts, today)).then_some(Self::DailyPuzzle),
            lesson.filter(|_| !has_had_lesson()).map(Self::Lesson),
            (has_reached_openings && wants_opening()).then_some(Self::NewOpening),
        ];
        tasks.into_iter().flatten().collect()
    }
}
