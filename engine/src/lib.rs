#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod bitboard;
mod book;
mod budget;
mod cells;
mod coach;
mod coords;
mod fair_start;
mod game;
mod grid;
mod notation;
mod players;
mod position;
mod puzzles;
mod repertoire;
mod score;
#[cfg(feature = "serde")]
mod serde_impls;
mod solver;

pub use bitboard::{Bitboard, Direction};
pub use book::{Book, BookError};
pub use budget::{Budget, Paused};
pub use cells::Cells;
pub use coach::{
    Cases, Explanation, ExplanationKind, Finish, Grade, Helper, LastChance, Lure, MoveReview,
    NotAnExplanation, Plan, PlanMove, PlanRule, PlanStep, Reason, Scorecard, Slip, SlipKind, Story, Threats,
    TrapSearch, Warning, WinningThreat, chance_to_improve, forcing_chain, improves_on, lines_through,
};
pub use coords::{Cell, Column, Row, Side};
pub use fair_start::{fair_start, fair_starts};
pub use game::Game;
pub use grid::GridError;
pub use notation::{MAX_TEXT_BYTES, ReadError, Reading, TextError, read_game, read_text};
pub use players::{Level, MoveFeatures, Player, RatedPlayer, RatingError, UnknownLevel, UnknownPlayer};
pub use position::{IllegalMove, Outcome, Position};
pub use puzzles::{PackError, Puzzle, PuzzlePack, Theme};
pub use repertoire::{
    Advice, BookMove, Departure, Family, LineName, Objection, ObjectionKind, OpeningLine, Repertoire, Stage,
    Trap, Variation,
};
pub use score::{ColumnScores, Prospect, Score, Verdict};
pub use solver::Solver;

/// A generator that gives the same games on every platform, for [`Level::choose`].
pub fn seeded_rng(seed: u64) -> impl rand::Rng + Clone {
    <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed)
}
