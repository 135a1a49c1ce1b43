//! The squares where each side would complete four, and what they forbid.

use crate::{Bitboard, Cell, Column, Direction, Position, Side};

/// The threats of both sides. A finished game has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threats(Position);

impl Threats {
    /// The threats on this board.
    pub fn of(position: Position) -> Self {
        Self(if position.is_over() { Position::new() } else { position })
    }

    /// The empty squares where this side's disc would complete four.
    pub fn squares(self, side: Side) -> Bitboard {
        self.0.threats(side)
    }

    /// The empty squares right under a threat of either side.
    pub fn underneath(self) -> Bitboard {
        (self.squares(Side::First) | self.squares(Side::Second)).below() & self.0.vacant()
    }

    /// A side's threats on the rows that favour it: 1, 3 or 5 for the first player, 2, 4 or 6 for the second.
    pub fn favoured(self, side: Side) -> Bitboard {
        self.squares(side) & Bitboard::rows_suiting(side)
    }

    /// The direction of the four that this side would complete on `square`, if there is one.
    pub fn direction(self, side: Side, square: Cell) -> Option<Direction> {
        let discs = self.0.discs(side) | square.into();
        let is_completed = |line: &Bitboard| line.contains(square) && (*line - discs).is_empty();
        Bitboard::LINES.into_iter().find(is_completed).map(Bitboard::direction)
    }

    /// The columns where its disc would land directly under a threat of the other side, without
    /// completing four itself. Left to right.
    pub fn unsafe_columns(self, side: Side) -> impl Iterator<Item = Column> {
        columns((self.0.playable() & self.squares(!side).below()) - self.squares(side))
    }
}

/// How many lines of four through a cell hold no disc of the other side.
pub fn lines_through(position: Position, cell: Cell, side: Side) -> usize {
    let blockers = position.discs(!side);
    Bitboard::LINES.iter().filter(|line| line.contains(cell) && (**line & blockers).is_empty()).count()
}

/// The column of each cell, left to right.
pub(super) fn columns(cells: Bitboard) -> impl Iterator<Item = Column> {
    cells.cells().map(|cell| cell.column)
}

/// The moves after which the opponent cannot complete four, leaving a win of the mover's aside.
#[inline]
pub(super) fn safe_moves(position: Position) -> Bitboard {
    let dangers = position.opponent.completing_cells() & position.vacant();
    let urgent = dangers & position.playable();
    if urgent.has_several() {
        return Bitboard::EMPTY;
    }
    (if urgent.any() { urgent } else { position.playable() }) - dangers.below()
}

/// The cells where the side that has just moved threatens to complete four with its next disc.
#[inline]
pub(super) fn must_block(position: Position) -> Bitboard {
    position.opponent.completing_cells() & position.playable()
}
