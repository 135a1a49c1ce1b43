//! The forced endings that lie within a player's sight.

use crate::players::minimax::Minimax;
use crate::{Budget, Column, Paused, Position, Solver, Verdict};

/// How each column ends, where one side can force a win within `horizon` of its own moves.
pub(super) fn endings(
    position: Position,
    horizon: u8,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<[Option<Verdict>; 7], Paused> {
    let mut endings = [None; 7];
    for column in Column::CENTRE_FIRST {
        let score = solver.column_score_within(position, column, horizon, budget)?;
        endings[column.index()] = score.map(|score| score.verdict(position));
    }
    Ok(endings)
}

/// A column that looks this much worse than the best, two good threats or so, is simply bad.
const PLAINLY_WORSE: i32 = 200;

/// How much worse than the best each column looks to a short minimax search, from 0 to 1.
pub(super) fn shortfalls(position: Position) -> [f64; 7] {
    let scores = Minimax::JUDGE.scores(position);
    let best = scores.into_iter().flatten().max().unwrap_or(0);
    scores.map(|score| {
        f64::from(score.map_or(0, |score| best - score).min(PLAINLY_WORSE)) / f64::from(PLAINLY_WORSE)
    })
}
