//! Exact scores and what they mean to a player.

use std::fmt;
use std::ops::Neg;

use crate::Position;

/// A result under perfect play, for the side to move. 0 is a draw, a win is 22 minus the number
/// of discs that the winner will have played, and a loss is the negative of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i8);

/// The score of playing each column, left to right; `None` where that is not a legal move.
pub type ColumnScores = [Option<Score>; 7];

/// A score without its speed. Better prospects compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Prospect {
    /// The other side can force a win.
    Loss,
    /// Neither side can.
    Draw,
    /// This side can force a win.
    Win,
}

/// A score in moves. The count is of the winner's own moves, the one about to be played included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The side to move wins in so many moves.
    WinsIn(u8),
    /// The game is drawn.
    Draws,
    /// The other side wins in so many moves.
    LosesIn(u8),
}

impl Score {
    /// Neither side wins.
    pub const DRAW: Self = Self(0);

    /// The score with this value, if a game can have it: -18 to 18.
    pub fn new(value: i8) -> Option<Self> {
        (-18..=18).contains(&value).then_some(Self(value))
    }

    /// The number itself.
    pub const fn value(self) -> i8 {
        self.0
    }

    /// Win, draw or loss.
    pub const fn prospect(self) -> Prospect {
        match self.0 {
            ..0 => Prospect::Loss,
            0 => Prospect::Draw,
            1.. => Prospect::Win,
        }
    }

    /// What this score, of `position` or of one of its columns, means for the side to move there.
    pub fn verdict(self, position: Position) -> Verdict {
        let winning_disc = 22 - self.0.unsigned_abs();
        match self.prospect() {
            Prospect::Win => Verdict::WinsIn(winning_disc.saturating_sub(position.mover.count() as u8)),
            Prospect::Draw => Verdict::Draws,
            Prospect::Loss => Verdict::LosesIn(winning_disc.saturating_sub(position.opponent.count() as u8)),
        }
    }
}

/// The score of the side that completes four with the game's `disc`th disc; 0 beyond the last.
#[inline(always)]
pub(crate) const fn win_with_disc(disc: i32) -> i32 {
    if disc > Position::CELLS as i32 { 0 } else { (44 - disc) >> 1 }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WinsIn(moves) => write!(f, "wins in {moves}"),
            Self::Draws => f.write_str("draws"),
            Self::LosesIn(moves) => write!(f, "loses in {moves}"),
        }
    }
}
