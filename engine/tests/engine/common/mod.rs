//! Helpers that the tests share.

pub mod coaching;
pub mod drawings;

use std::sync::LazyLock;

use four_engine::{Book, Budget, Column, Game, Position, PuzzlePack, Score, Solver, seeded_rng};
use proptest::string::{RegexGeneratorStrategy, string_regex};
use proptest::test_runner::{Config, RngSeed};
use rand::RngExt;
use rand::seq::IndexedRandom;

pub static BOOK: LazyLock<Book> = LazyLock::new(|| Book::from_bytes(Book::BUNDLED).unwrap());
pub static PACK: LazyLock<PuzzlePack> =
    LazyLock::new(|| PuzzlePack::from_bytes(PuzzlePack::BUNDLED).unwrap());

pub fn position(moves: &str) -> Position {
    moves.parse::<Game>().unwrap().position()
}

pub fn column(number: u8) -> Column {
    Column::from_number(number).unwrap()
}

pub fn solver_with_book() -> Solver {
    let mut solver = Solver::new();
    solver.set_book(BOOK.clone());
    solver
}

pub fn score(solver: &mut Solver, position: Position) -> Score {
    Budget::unlimited(|budget| solver.score(position, budget))
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// Texts that match a regular expression. A bare `&str` would have proptest parse it again for every case.
pub fn texts(pattern: &str) -> RegexGeneratorStrategy<String> {
    string_regex(pattern).unwrap()
}

/// An unfinished game of this length. No move in it hands the opponent a win, or most would be trivial.
pub fn random_game(seed: u64, discs: usize) -> Game {
    let mut rng = seeded_rng(seed);
    let mut game = Game::new();
    while game.len() < discs {
        let is_quiet =
            |child: Position| !child.is_over() && child.immediate_threats(child.side_to_move()).is_empty();
        let quiet: Vec<_> = game.position().children().filter(|&(_, child)| is_quiet(child)).collect();
        match quiet.choose(&mut rng) {
            Some(&(column, _)) => drop(game.play(column).unwrap()),
            None => game = game.prefix(rng.random_range(0..game.len())),
        }
    }
    game
}
