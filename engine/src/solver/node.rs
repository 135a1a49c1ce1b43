//! A position together with what the search would otherwise work out again at every move.

use crate::score::win_with_disc;
use crate::{Bitboard, Position, Side};

/// Some of the first 64 of [`Bitboard::LINES`]. The rest are edge columns, and these sets only
/// steer the order of moves.
pub type LineSet = u64;

const LINES_THROUGH: [LineSet; 64] = {
    let mut table = [0; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let (slot, line) = (pair / 64, pair % 64);
        table[slot] |= (Bitboard::LINES[line].has_slot(slot) as LineSet) << line;
        pair += 1;
    }
    table
};

#[inline(always)]
pub fn lines_through(cell: Bitboard) -> LineSet {
    LINES_THROUGH[cell.slot()]
}

/// Invariant: nobody has four, and the mover cannot complete four at once.
#[derive(Clone, Copy)]
pub struct Node {
    pub position: Position,
    pub discs: i32,
    pub mover_threats: Bitboard,
    pub opponent_threats: Bitboard,
    /// The lines in which the mover has a disc.
    pub mover_lines: LineSet,
    pub opponent_lines: LineSet,
}

impl Node {
    pub fn new(position: Position) -> Self {
        let lines = |discs: Bitboard| discs.singles().fold(0, |lines, disc| lines | lines_through(disc));
        let side = position.side_to_move();
        Self {
            position,
            discs: position.disc_count() as i32,
            mover_threats: position.threats(side),
            opponent_threats: position.threats(!side),
            mover_lines: lines(position.mover),
            opponent_lines: lines(position.opponent),
        }
    }

    #[inline(always)]
    pub fn side(&self) -> Side {
        Side::after(self.discs as usize)
    }

    /// The mover's threats once it has a disc in `cell`.
    #[inline(always)]
    pub fn threats_after(&self, cell: Bitboard) -> Bitboard {
        (self.position.mover | cell).completing_cells() - self.position.opponent - self.position.mover
    }

    /// `cell` must be a safe move, and `threats` come from [`Self::threats_after`].
    #[inline(always)]
    pub fn play(&self, cell: Bitboard, threats: Bitboard) -> Self {
        Self {
            position: self.position.with_disc(cell),
            discs: self.discs + 1,
            mover_threats: self.opponent_threats - cell,
            opponent_threats: threats,
            mover_lines: self.opponent_lines,
            opponent_lines: self.mover_lines | lines_through(cell),
        }
    }

    /// The moves after which the opponent cannot complete four at once.
    #[inline(always)]
    pub fn safe_moves(&self) -> Bitboard {
        let playable = self.position.playable();
        let urgent = playable & self.opponent_threats;
        let candidates = if urgent.is_empty() { playable } else { urgent };
        if urgent.has_several() { Bitboard::EMPTY } else { candidates - self.opponent_threats.below() }
    }

    /// The mover's score for completing four with its `nth` disc from now.
    #[inline(always)]
    pub fn win_in(&self, nth: i32) -> i32 {
        win_with_disc(self.discs + 2 * nth - 1)
    }

    /// The mover's score when the opponent completes four with its `nth` disc from now.
    #[inline(always)]
    pub fn loss_in(&self, nth: i32) -> i32 {
        -win_with_disc(self.discs + 2 * nth)
    }
}
