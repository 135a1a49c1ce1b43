//! Minimax to a fixed depth, with alpha-beta pruning.

use super::evaluation::{evaluate, evaluate_with_threats};
use crate::{Column, Position};

/// Far beyond any evaluation. Each disc on the board takes [`WIN_DELAY`] off it.
const WIN: i32 = 100_000;
/// More than any level's margin, so that a slower win is never "near" a faster one.
const WIN_DELAY: i32 = 100;

/// A way of looking ahead and of choosing from what it sees.
#[derive(Clone, Copy)]
pub struct Minimax {
    /// How many moves it looks at, counting its own.
    plies: u32,
    evaluate: fn(Position) -> i32,
    /// Moves this close to the best are as good to it.
    margin: i32,
}

impl Minimax {
    pub const EASY: Self = Self { plies: 2, evaluate, margin: 36 };
    pub const CLASSIC: Self = Self { plies: 5, evaluate, margin: 1 };
    pub const HARD: Self = Self { plies: 8, evaluate: evaluate_with_threats, margin: 12 };

    /// What the rated player judges a position by.
    pub const JUDGE: Self = Self { plies: 6, ..Self::HARD };

    /// The true score of each column; `None` where that is not a legal move.
    pub fn scores(self, position: Position) -> [Option<i32>; 7] {
        Column::ALL.map(|column| Some(-self.search(position.play(column).ok()?, self.plies - 1, -WIN, WIN)))
    }

    /// Those of `columns` whose true score is within the margin of the best of them.
    pub fn near_best(self, position: Position, columns: &[Column]) -> Vec<Column> {
        let mut best = -WIN;
        let mut scored = Vec::new();
        for (column, child) in position.children().filter(|(column, _)| columns.contains(column)) {
            // A score above this floor is exact, and one at or under it is out of the margin anyway.
            let floor = best - self.margin - 1;
            let score = -self.search(child, self.plies - 1, -WIN, -floor);
            best = best.max(score);
            scored.push((column, score));
        }
        scored
            .into_iter()
            .filter(|&(_, score)| score >= best - self.margin)
            .map(|(column, _)| column)
            .collect()
    }

    fn search(self, position: Position, plies: u32, mut alpha: i32, beta: i32) -> i32 {
        let discs = position.disc_count() as i32;
        if position.waiter.has_four() {
            return WIN_DELAY * discs - WIN;
        }
        if position.vacant().is_empty() {
            return 0;
        }
        if plies == 0 {
            return (self.evaluate)(position);
        }
        if position.can_win_now() {
            return WIN - WIN_DELAY * (discs + 1);
        }
        let mut best = -WIN;
        for (_, child) in position.children() {
            best = best.max(-self.search(child, plies - 1, -beta, -alpha));
            alpha = alpha.max(best);
            if alpha >= beta {
                break;
            }
        }
        best
    }
}

/// Classic's true score for each column, five plies deep. A win scores 100,000 less 100 for each
/// disc on the board at the end, a full board 0, and anything else what [`evaluate`] says.
pub fn classic_scores(position: Position) -> [Option<i32>; 7] {
    Minimax::CLASSIC.scores(position)
}
