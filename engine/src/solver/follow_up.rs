//! A bound without search: what a side gets by always answering in the same column.
//!
//! This extends Victor Allis's claimeven rule. Pair the empty cells of each column from the top
//! down. Whenever the mover takes the lower cell of a pair, the follower takes the upper one. A
//! column may leave its playable cell unpaired; if an even number do, the follower answers one such
//! cell with another. The mover then never gets more than the lower and the playable cells, so if
//! these make no four, the follower cannot lose.
//!
//! A column ends early at a threat that falls to the follower, since the game ends there. Where the
//! mover's cells do make four, two more of Allis's rules may still show that it never gets them.

use super::node::Node;
use crate::score::win_with_disc;
use crate::{Bitboard, Position, Side};

/// The least that the side that has just moved will score, where following up proves a draw or better.
/// Being `thorough` proves a little more, and takes longer.
#[inline(always)]
pub fn opponent_floor(node: &Node, thorough: bool) -> Option<i32> {
    let position = node.position;
    let (vacant, playable) = (position.vacant(), position.playable());
    let threats = node.opponent_threats - playable;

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
    let movers = position.mover | (in_play - followers);
    if movers.has_four() {
        if !thorough {
            return None;
        }
        if !needs_two_of(movers, playable & upper_cells) {
            return comes_too_late(movers, position.opponent, followers).then_some(1);
        }
    }

    let ends = (winning_cells & in_play).count() as i32;
    Some(if ends == 0 {
        i32::from((position.opponent | followers).has_four())
    } else {
        // At the latest, all is filled but the last pair of each of the other winning columns.
        let unreached = (vacant - in_play).count() as i32 + 2 * (ends - 1);
        win_with_disc(Position::CELLS as i32 - unreached)
    })
}

/// Baseinverse: if every four of `movers` needs the same two unpaired cells, the follower answers
/// one of those with the other.
#[inline(always)]
fn needs_two_of(movers: Bitboard, unpaired: Bitboard) -> bool {
    !(movers - unpaired).has_four()
        && unpaired.singles().filter(|&cell| !(movers - cell).has_four()).count() >= 2
}

/// Aftereven: the follower wins with a line of its cells, if every four of `movers` needs a cell
/// above each of them.
#[inline(always)]
fn comes_too_late(movers: Bitboard, follower_discs: Bitboard, followers: Bitboard) -> bool {
    let hoped_for = follower_discs | followers;
    if !hoped_for.has_four() {
        return false;
    }
    let is_in_time = |&cell: &Bitboard| !(movers - (cell.first_column() - cell.up_to_lowest())).has_four();
    let in_time = (hoped_for.fours() & followers).singles().filter(is_in_time);
    in_time.fold(follower_discs, |cells, cell| cells | cell).has_four()
}

#[inline(always)]
fn lowest_odd_threat(threats: Bitboard) -> Option<Bitboard> {
    let odd = threats & Bitboard::ODD_ROWS;
    let third_row = odd & Bitboard::row(crate::Row::ALL[2]);
    odd.any().then(|| if third_row.any() { third_row } else { odd })
}

#[cfg(test)]
mod tests {
    use rand::seq::IteratorRandom;

    use super::*;
    use crate::{Budget, Solver, seeded_rng};

    /// Searches as short as these are never thorough, so they are a second opinion.
    #[test]
    fn what_only_a_thorough_look_proves_is_true() {
        let (mut rng, mut solver) = (seeded_rng(1), Solver::with_table_bytes(1 << 20));
        let mut checked = 0;
        while checked < 5000 {
            let mut position = Position::new();
            let is_quiet = |child: &Position| !child.is_over() && !child.can_win_now();
            while let Some(child) =
                position.children().map(|(_, child)| child).filter(is_quiet).choose(&mut rng)
            {
                position = child;
                let node = Node::new(position);
                if let (23.., None, Some(floor)) =
                    (node.discs, opponent_floor(&node, false), opponent_floor(&node, true))
                {
                    let score = Budget::unlimited(|budget| solver.score(position, budget));
                    assert!(floor <= -i32::from(score.value()), "\n{position}");
                    checked += 1;
                }
            }
        }
    }
}
