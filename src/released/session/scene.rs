//! What is on the board and said about it, ready to draw.

use four_engine::{Bitboard, Cell, Column, Game, Side, Verdict};

use super::coaching::Advice;
use crate::model::board::Drops;
use crate::model::round::Seats;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    pub game: Game,
    pub seats: Seats,
    pub status: String,
    pub drops: Drops,
    /// The discs that arrived by falling, rather than with a whole position.
    pub fallen: Bitboard,
    pub winning_line: Bitboard,
    pub verdicts: [Option<Verdict>; 7],
    pub advice: Advice,
}

impl Scene {
    pub fn is_blue(&self, side: Side) -> bool {
        side == self.seats.blue()
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.game.cells().last().copied()
    }

    /// Where the recommended disc would land.
    pub fn best_cell(&self) -> Option<Cell> {
        self.game.position().landing(self.advice.best?)
    }

    /// Whether the advice is to drop here now, rather than that it should have been done earlier.
    pub fn is_best_drop(&self, column: Column) -> bool {
        self.advice.best == Some(column) && !self.advice.is_hindsight
    }

    pub fn takes(&self, column: Column) -> bool {
        self.drops != Drops::Closed && self.game.position().landing(column).is_some()
    }
}
