//! How games end, and counts of that.

use four_engine::{Outcome, Position, Side};
use serde::{Deserialize, Serialize};

use super::lineup::Colour;

/// Better endings compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ending {
    Loss,
    Draw,
    Win,
}

impl Ending {
    /// How the game ended for `side`, if it has.
    pub(crate) fn of(position: Position, side: Side) -> Option<Self> {
        Some(match position.outcome()? {
            Outcome::Won { winner, .. } if winner == side => Self::Win,
            Outcome::Won { .. } => Self::Loss,
            Outcome::Draw => Self::Draw,
        })
    }

    /// This ending for blue, as it is for `colour`.
    pub(crate) fn seen_by(self, colour: Colour) -> Self {
        match (self, colour) {
            (Self::Win, Colour::Yellow) => Self::Loss,
            (Self::Loss, Colour::Yellow) => Self::Win,
            _ => self,
        }
    }

    /// The colour that has won, if this is the ending for blue.
    pub(crate) fn winner(self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self.seen_by(colour) == Self::Win)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 4]", into = "[u32; 4]")]
pub(crate) struct Tally {
    pub wins: u32,
    /// How many of the wins had no undo or hint.
    pub unaided: u32,
    pub draws: u32,
    pub losses: u32,
}

impl From<[u32; 4]> for Tally {
    fn from([wins, unaided, draws, losses]: [u32; 4]) -> Self {
        Self { wins, unaided, draws, losses }
    }
}

impl From<Tally> for [u32; 4] {
    fn from(tally: Tally) -> Self {
        [tally.wins, tally.unaided, tally.draws, tally.losses]
    }
}

impl Tally {
    pub(crate) fn count(&mut self, ending: Ending, assisted: bool) {
        let count = match ending {
            Ending::Win => &mut self.wins,
            Ending::Draw => &mut self.draws,
            Ending::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
        self.unaided = self.unaided.saturating_add((ending == Ending::Win && !assisted).into());
    }

    pub(crate) fn max(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    pub(crate) fn combine(self, other: Self, counts: fn(u32, u32) -> u32) -> Self {
        let (ours, theirs): ([u32; 4], [u32; 4]) = (self.into(), other.into());
        std::array::from_fn(|index| counts(ours[index], theirs[index])).into()
    }
}
