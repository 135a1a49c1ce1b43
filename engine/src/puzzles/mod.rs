//! Positions in which exactly one column keeps the result, for a reason that a person can find.

mod difficulty;
mod pack;
mod recognise;
mod theme;

pub use self::pack::{PackError, PuzzlePack};
pub use self::theme::Theme;
use crate::{Column, Game};

/// A position and its one good move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The moves that lead to it. The player is the side to move.
    pub game: Game,
    /// The only column that wins or, where the theme is a defence, that does not lose.
    pub column: Column,
    /// The idea behind that column.
    pub theme: Theme,
    /// An estimate on a Glicko scale, from about 500 to 2400. A beginner is near 900.
    pub difficulty: u16,
}
