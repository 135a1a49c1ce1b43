//! Minimax to a fixed depth, with alpha-beta pruning.

use super::evaluation::{evaluate, evaluate_with_threats};
use crate::{Column, Position};

/// The score of a win, far above any evaluation. Each disc on the board takes [`WIN_DELAY`] off it.
const WIN: i32 = 100_000;
/// This exceeds every level's margin, so that a slower win is never chosen over a faster one.
const WIN_DELAY: i32 = 100;

/// A way of looking ahead and of choosing from what it sees.
#[derive(Clone, Copy)]
pub struct Minimax {
    /// How many moves it looks at, counting its own.
    plies: u32,
    evaluate: fn(Position) -> i32,
    /// It chooses at random among the moves that score within this much of the best.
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
        if position.opponent.has_four() {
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use rand::seq::IteratorRandom;

    use super::*;
    use crate::{Bitboard, Budget, Level, Outcome, Side, Solver, seeded_rng};

    /// A position of up to so many discs in which the side to move cannot win at once.
    fn random_position(seed: u64, discs: u64) -> Position {
        let mut rng = seeded_rng(seed);
        (0..discs).fold(Position::new(), |position, _| {
            let children = position.children().map(|(_, child)| child);
            children
                .filter(|child| !child.is_over() && !child.can_win_now())
                .choose(&mut rng)
                .unwrap_or(position)
        })
    }

    fn plain_minimax(position: Position, plies: u32) -> i32 {
        match position.outcome() {
            Some(Outcome::Won { .. }) => 100 * position.disc_count() as i32 - 100_000,
            Some(Outcome::Draw) => 0,
            None if plies == 0 => evaluate(position),
            None => position.children().map(|(_, child)| -plain_minimax(child, plies - 1)).max().unwrap(),
        }
    }

    #[test]
    fn the_evaluation_counts_open_lines_and_six_for_a_centre_disc() {
        for seed in 0..200 {
            let position = random_position(seed, seed % 30);
            let worth = |side: Side| {
                let (own, other) = (position.discs(side), position.discs(!side));
                let open = Bitboard::LINES.into_iter().filter(|&line| (line & other).is_empty());
                let lines: i32 = open.map(|line| [0, 3, 12, 27][(line & own).count() as usize]).sum();
                lines + 6 * own.cells().filter(|cell| cell.column == Column::CENTRE).count() as i32
            };
            assert_eq!(evaluate(position), worth(position.side_to_move()) - worth(!position.side_to_move()));
        }
    }

    #[test]
    fn alpha_beta_matches_plain_minimax_and_classic_picks_exactly_the_near_best() {
        let mut solver = Solver::with_table_bytes(0);
        for seed in 0..120 {
            let position = random_position(seed, seed % 40);
            let truth =
                Column::ALL.map(|column| position.play(column).ok().map(|child| -plain_minimax(child, 4)));
            assert_eq!(Minimax::CLASSIC.scores(position), truth);

            if position.immediate_threats(!position.side_to_move()).is_empty() {
                let best = truth.iter().flatten().max().unwrap();
                let near_best =
                    Column::ALL.into_iter().filter(|column| truth[column.index()] >= Some(best - 1));
                let choose = |seed| {
                    let mut rng = seeded_rng(seed);
                    Budget::unlimited(|budget| Level::Classic.choose(position, &mut rng, &mut solver, budget))
                        .unwrap()
                };
                assert_eq!((0..40).map(choose).collect::<BTreeSet<_>>(), near_best.collect(), "seed {seed}");
            }
        }
    }
}
