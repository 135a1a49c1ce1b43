//! The first repertoire, whose tries named a position and not the move that was learned there.

use std::collections::HashMap;
use std::sync::LazyLock;

use four_engine::Game;

/// Each game ends with a move of the learner's.
const GAMES: &str = include_str!("openings.txt");

/// The key of the position after that repertoire's move in the position with the key `before`.
pub(in crate::storage) fn key_after_move(before: u64) -> u64 {
    static MOVES: LazyLock<HashMap<u64, u64>> = LazyLock::new(|| {
        let moves_of = |game: Game| {
            let turns = (1..=game.len()).rev().step_by(2);
            turns.map(move |moves| (game.position_after(moves - 1).key(), game.position_after(moves).key()))
        };
        GAMES.lines().filter_map(|moves| moves.parse().ok()).flat_map(moves_of).collect()
    });
    MOVES.get(&before).copied().unwrap_or(before)
}
