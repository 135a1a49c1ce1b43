//! The schedule on which mistakes and opening moves come back.

use crate::model::clock::{Clock, Day, Time};

/// The days to wait after the first round, the second, and so on.
const GAPS: [u32; 5] = [1, 3, 7, 14, 30];
/// Midnight alone makes no gap.
const LEAST_HOURS: u64 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repetition {
    /// The number of rounds so far. With none, the item is due at once.
    pub rounds: usize,
    last_round: (Day, Time),
}

impl Repetition {
    pub(crate) fn after_round(self, day: Day, time: Time) -> Self {
        Self { rounds: self.rounds + 1, last_round: (day, time) }
    }

    pub(crate) fn last_round(self) -> Option<Day> {
        (self.rounds > 0).then_some(self.last_round.0)
    }

    /// Whether enough days have passed by `day`.
    pub(crate) fn is_due_on(self, day: Day) -> bool {
        let gap = self.rounds.checked_sub(1).map_or(0, |round| GAPS[round.min(GAPS.len() - 1)]);
        // A round dated far ahead was made under a wrong clock.
        day.0 >= self.last_round.0.0 + gap || day.0 + 1 < self.last_round.0.0
    }

    pub(crate) fn is_due(self, clock: Clock) -> bool {
        let (day, time) = self.last_round;
        let is_too_soon =
            self.rounds > 0 && clock.today().0 == day.0 + 1 && clock.time().hours_from(time) < LEAST_HOURS;
        self.is_due_on(clock.today()) && !is_too_soon
    }
}
