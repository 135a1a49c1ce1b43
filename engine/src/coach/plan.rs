//! Rules that a person can follow to the end of a game.

use super::threats::{columns, must_block, safe_moves};
use crate::{Bitboard, Cell, Column, Position};

/// What to do when nothing is urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanRule {
    /// Play on top of the opponent's last disc. Failing that, on an even row.
    SameColumn,
    /// Play on an even row, on top of the opponent's last disc if that is one. This is Victor
    /// Allis's claimeven, with the odd squares paired off.
    EvenRows,
}

/// A way to choose every remaining move. The first step that offers a move decides:
///
/// 1. Complete four.
/// 2. Block the opponent's four.
/// 3. Make two threats at once, side by side or one on top of the other.
/// 4. Take the `grab` square.
/// 5. Follow the `rule`, never directly under a threat of either side.
/// 6. Play anywhere that is not directly under a threat; failing that, under one's own.
///
/// Steps 3 and 4 never go directly under a threat of the opponent. Where a step offers several
/// moves, a plan in an [`Explanation`](crate::Explanation) is proved for each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The usual answer.
    pub rule: PlanRule,
    /// One square to take as soon as a disc can land there.
    pub grab: Option<Cell>,
}

impl Plan {
    /// The moves that the plan allows after the opponent has played in `last`, left to right.
    pub fn moves(self, position: Position, last: Column) -> impl Iterator<Item = Column> {
        let on_top = position.playable() & Bitboard::column(last);
        columns(if position.is_over() { Bitboard::EMPTY } else { self.cells(position, on_top) })
    }

    #[inline]
    pub(super) fn cells(self, position: Position, on_top: Bitboard) -> Bitboard {
        let playable = position.playable();
        let own_threats = position.mover.completing_cells() & position.vacant();
        if (own_threats & playable).any() {
            return own_threats & playable;
        }
        let blocks = must_block(position);
        if blocks.any() {
            return blocks;
        }
        let safe = safe_moves(position);
        let calm = safe - own_threats.below();
        let even = calm & Bitboard::EVEN_ROWS;
        let steps = [
            double_threats(position, safe),
            safe & self.grab.map_or(Bitboard::EMPTY, Bitboard::from),
            on_top & if self.rule == PlanRule::SameColumn { calm } else { even },
            even,
            calm,
            safe,
        ];
        steps.into_iter().find(|step| step.any()).unwrap_or(playable)
    }
}

/// Those of `moves` after which one block is not enough.
#[inline]
fn double_threats(position: Position, moves: Bitboard) -> Bitboard {
    let mut doubles = Bitboard::EMPTY;
    for cell in moves.singles() {
        let after = position.with_disc(cell);
        let threats = after.opponent.completing_cells() & after.vacant();
        let urgent = threats & after.playable();
        if urgent.has_several() || (urgent & threats.below()).any() {
            doubles |= cell;
        }
    }
    doubles
}
