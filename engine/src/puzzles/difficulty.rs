//! How hard a puzzle looks. The weights are a judgement, not fitted to anyone's results.

use super::Theme;
use crate::{Bitboard, Column, ColumnScores, Explanation, Position, Verdict, forcing_chain};

const EASIEST: usize = 500;
const HARDEST: usize = 2400;

/// The points for each further move that must be foreseen.
const MOVE_AHEAD: usize = 170;
/// The points for a diagonal line, which people tend to overlook.
const DIAGONAL: usize = 110;
/// The points for each wrong move that is tempting because it makes a threat.
const DECOY: usize = 40;
/// The points for each disc beyond those of a nearly empty board.
const CLUTTER: usize = 10;
const NEARLY_EMPTY: usize = 10;
/// The points for each empty square that a plan has to account for.
const WAITING: usize = 15;
/// The points for a plan with a square to remember, and again for a move that does not itself make the threat.
const SUBTLETY: usize = 150;

/// Estimates the difficulty, as a multiple of ten.
pub fn estimate(position: Position, theme: Theme, scores: &ColumnScores, best: &Explanation) -> u16 {
    let side = position.side_to_move();
    let after = position.play(best.column).unwrap_or(position);
    let disc = after.opponent - position.mover;
    let urgent = after.immediate_threats(side);
    let their_threats = position.threats(!side);
    let idea = match theme {
        Theme::Finish => 500 + diagonal_cost(position.mover, disc),
        Theme::Block => 580 + diagonal_cost(position.opponent, disc),
        Theme::TwoThreats => 800 + diagonal_cost(after.opponent, urgent),
        Theme::StackedThreats => 950 + diagonal_cost(after.opponent, urgent | urgent.above()),
        Theme::Chain => {
            800 + MOVE_AHEAD * (best.line.len() / 2)
                + DIAGONAL * usize::from(!best.squares.has_straight_four())
        }
        Theme::StayOut => {
            let traps = their_threats & position.playable().above();
            550 + diagonal_cost(position.opponent, traps) / 2 + refutation(position, best.column, scores)
        }
        Theme::OnlyDefence => 850 + refutation(position, best.column, scores),
        Theme::OddThreat | Theme::EvenThreat => 1200 + plan(position, after, best),
    };
    let is_decoy = |&(column, child): &(Column, Position)| {
        column != best.column && (child.immediate_threats(side) - position.immediate_threats(side)).any()
    };
    let decoys = position.children().filter(is_decoy).count();
    let total = idea + DECOY * decoys + CLUTTER * position.disc_count().saturating_sub(NEARLY_EMPTY);
    (total.clamp(EASIEST, HARDEST) / 10 * 10) as u16
}

/// The cost of those `squares` on which `discs` make four only on a diagonal.
fn diagonal_cost(discs: Bitboard, squares: Bitboard) -> usize {
    DIAGONAL * squares.singles().filter(|&square| !(discs | square).has_straight_four()).count()
}

/// The cost of seeing why the other columns lose: the slowest loss, and any diagonal in one.
fn refutation(position: Position, answer: Column, scores: &ColumnScores) -> usize {
    let (mut slowest, mut is_diagonal) = (1, false);
    for (column, after) in position.children().filter(|&(column, _)| column != answer) {
        if let Some(Verdict::LosesIn(moves)) = scores[column.index()].map(|score| score.verdict(position)) {
            slowest = slowest.max(usize::from(moves));
        }
        if let Some(chain) = forcing_chain(after).filter(|chain| chain.len() > 1) {
            let end = chain.iter().fold(after, |position, &column| position.play(column).unwrap_or(position));
            is_diagonal |= !end.opponent.has_straight_four();
        }
    }
    MOVE_AHEAD * (slowest - 1) + DIAGONAL * usize::from(is_diagonal)
}

fn plan(position: Position, after: Position, best: &Explanation) -> usize {
    let side = position.side_to_move();
    let new_threats = after.threats(side) - position.threats(side);
    let makes_the_threat = best.winning_square(position).is_some_and(|square| new_threats.contains(square));
    let has_grab = best.plan.is_some_and(|plan| plan.grab.is_some());
    MOVE_AHEAD * (best.line.len() / 2)
        + WAITING * position.vacant().count() as usize
        + SUBTLETY * (usize::from(has_grab) + usize::from(!makes_the_threat))
}
