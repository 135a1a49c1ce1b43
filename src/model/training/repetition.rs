//! The schedule on which mistakes and opening moves come back.

use crate::model::clock::Day;

/// The days to wait after the first round, the second, and so on.
const GAPS: [u32; 5] = [1, 3, 7, 14, 30];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repetition {
    /// The number of rounds so far. With none, the item is due at once.
    pub rounds: usize,
    last_round: Day,
}

impl Repetition {
    pub(crate) fn after_round(self, day: Day) -> Self {
        Self { rounds: self.rounds + 1, last_round: day }
    }

    pub(crate) fn last_round(self) -> Option<Day> {
        (self.rounds > 0).then_some(self.last_round)
    }

    pub(crate) fn is_due(self, today: Day) -> bool {
        let gap = self.rounds.checked_sub(1).map_or(0, |round| GAPS[round.min(GAPS.len() - 1)]);
        // A round dated far ahead was made under a wrong clock.
        today.0 >= self.last_round.0 + gap || today.0 + 1 < self.last_round.0
    }
}
