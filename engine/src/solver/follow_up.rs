//! A bound without search: what a side gets by always answering in the same column.
//!
//! This extends Victor Allis's claimeven rule. Pair the empty cells of each column from the top
//! down. Whenever the mover takes the lower cell of a pair, the follower takes the upper one. A
//! column may leave its playable cell unpaired; if an even number do, the follower answers one such
//! cell with another. The mover then never gets more than the lower and the playable cells, so if
//! these make no four, the follower cannot lose.
//!
//! A column ends early at a threat that falls to the follower, since the game ends there.

use super::node::Node;
use crate::score::win_with_disc;
use crate::{Bitboard, Position, Side};

/// The least that the side that has just moved will score, where following up proves a draw or better.
#[inline(always)]
pub fn waiter_floor(node: &Node) -> Option<i32> {
    let position = node.position;
    let (vacant, playable) = (position.vacant(), position.playable());
    let threats = node.waiter_threats - playable;

    let upper_cells = match node.side() {
        // An even number of cells is left, so whole columns pair up.
        Side::First => Bitboard::EVEN_ROWS,
        // An odd number is left. Ending one column at a threat on an odd row makes it even.
        Side::Second => match lowest_odd_threat(threats) {
            Some(threat) => Bitboard::EVEN_ROWS ^ threat.first_column(),
            None => return (!(position.mover | vacant).has_four()).then_some(0),
        },
    };
    let winning_cells = threats & upper_cells;
    let in_play = winning_cells.up_to_lowest() & vacant;
    let followers = (in_play & upper_cells) - playable;
    if (position.mover | (in_play - followers)).has_four() {
        return None;
    }

    let ends = (winning_cells & in_play).count() as i32;
    Some(if ends == 0 {
        i32::from((position.waiter | followers).has_four())
    } else {
        // At the latest, all is filled but the last pair of each of the other winning columns.
        let unreached = (vacant - in_play).count() as i32 + 2 * (ends - 1);
        win_with_disc(Position::CELLS as i32 - unreached)
    })
}

#[inline(always)]
fn lowest_odd_threat(threats: Bitboard) -> Option<Bitboard> {
    let odd = threats & Bitboard::ODD_ROWS;
    let third_row = odd & Bitboard::row(crate::Row::ALL[2]);
    odd.any().then(|| if third_row.any() { third_row } else { odd })
}
