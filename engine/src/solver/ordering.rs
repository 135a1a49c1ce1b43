//! Which move to try first. A poor guess costs time and never changes a score.

use super::node::{Node, lines_through};
use super::weights::Weights;
use crate::{Bitboard, Side};

const SPOILED_THREAT: i32 = -230;
const HISTORY: i32 = 26;

const HISTORY_SCALE: i32 = 1024;
const HISTORY_INERTIA: u32 = 7;

/// How promising it looks to drop a disc in `cell`, which turns `node` into `child`.
#[inline(always)]
pub fn priority(weights: &Weights, node: &Node, cell: Bitboard, child: &Node) -> i32 {
    threat_value(weights, node, child)
        + line_value(weights, node, cell)
        + weights.safe_reply * count(child.safe_moves())
        + SPOILED_THREAT * i32::from((node.mover_threats & cell.above()).any())
        + i32::from(weights.cells[cell.slot()])
}

/// Threats count by how soon they can be played, and by whether their row falls to this side
/// when the board fills up. One directly above an opposing threat never comes into play.
#[inline(always)]
fn threat_value(weights: &Weights, node: &Node, child: &Node) -> i32 {
    let own_rows = if node.side() == Side::First { Bitboard::ODD_ROWS } else { Bitboard::EVEN_ROWS };
    let playable = child.position.playable();
    let threats = child.opponent_threats;
    let lasting = threats - playable - child.mover_threats.above();
    weights.forcing_threat * i32::from((threats & playable).any())
        + weights.threat_one_up * count(threats & playable.above())
        + weights.threat_on_own_row * count(lasting & own_rows)
        + weights.threat_on_other_row * count(lasting - own_rows)
        + weights.stacked_threats * i32::from((lasting & threats.below()).any())
}

#[inline(always)]
fn line_value(weights: &Weights, node: &Node, cell: Bitboard) -> i32 {
    let lines = lines_through(cell);
    let open = lines & !node.opponent_lines;
    weights.open_line * open.count_ones() as i32
        + weights.extended_line * (open & node.mover_lines).count_ones() as i32
        + weights.blocked_line * (lines & node.opponent_lines & !node.mover_lines).count_ones() as i32
}

#[inline(always)]
fn count(cells: Bitboard) -> i32 {
    cells.count() as i32
}

/// For each side and cell, a running average of how the move did where the first guess failed.
pub struct History([[i32; 64]; 2]);

impl History {
    pub const fn new() -> Self {
        Self([[0; 64]; 2])
    }

    #[inline(always)]
    pub fn bonus(&self, side: Side, cell: Bitboard) -> i32 {
        (HISTORY * self.0[side as usize][cell.slot()]) >> HISTORY_SCALE.ilog2()
    }

    /// `winner` reached the target after every one of `failures` had fallen short.
    pub fn learn(&mut self, side: Side, winner: Bitboard, failures: Bitboard) {
        let mut nudge = |cell: Bitboard, towards: i32| {
            let average = &mut self.0[side as usize][cell.slot()];
            *average += (towards - *average) >> HISTORY_INERTIA;
        };
        nudge(winner, HISTORY_SCALE);
        failures.singles().for_each(|cell| nudge(cell, -HISTORY_SCALE));
    }
}
