//! Games such as people play: sensible on the whole, with lapses.

use four_engine::{Budget, Game, Level, Solver};
use rand::{Rng, RngExt};

/// Easy is not choosy, so games that start with its moves soon differ.
const OPENING_DISCS: usize = 4;
/// How often a player looks only at the move and the reply: a careless, a fair and a careful one.
const LAPSE_RATES: [f64; 3] = [0.6, 0.25, 0.1];
/// How often a lapse is a move by Beginner, who overlooks diagonals.
const BLIND_RATE: f64 = 0.15;

/// A game up to its end, or up to `most_discs`.
pub fn plausible(most_discs: usize, rng: &mut (impl Rng + Clone), solver: &mut Solver) -> Game {
    let lapse_rate = LAPSE_RATES[rng.random_range(0..LAPSE_RATES.len() as u8) as usize];
    let mut game = Game::new();
    while game.len() < most_discs {
        let level = if game.len() < OPENING_DISCS {
            Level::Easy
        } else if !rng.random_bool(lapse_rate) {
            Level::Classic
        } else if rng.random_bool(BLIND_RATE) {
            Level::Beginner
        } else {
            Level::Easy
        };
        let column = Budget::unlimited(|budget| level.choose(game.position(), rng, solver, budget));
        if column.is_none_or(|column| game.play(column).is_err()) {
            break;
        }
    }
    game
}
