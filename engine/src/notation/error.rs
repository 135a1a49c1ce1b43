//! Why a text could not be read.

use std::fmt;

use super::moves::MAX_TREE_MOVES;
use crate::{Cell, Game, GridError, IllegalMove};

/// A fault in one list of moves, link or diagram. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// More than [`MAX_TEXT_BYTES`](crate::MAX_TEXT_BYTES).
    #[error("the text is longer than 64 kB")]
    TooLong,
    /// An address that holds no game, or a caption alone.
    #[error("the link or text has no moves")]
    NoMoves,
    /// A character that names no column.
    #[error("move {number}: {} is not a column (1 to 7, or a to g)", Quoted(*.symbol))]
    NotAColumn {
        /// Which move.
        number: usize,
        /// What stands there.
        symbol: char,
    },
    /// A move against the rules.
    #[error("move {number}: {cause}")]
    Illegal {
        /// Which move.
        number: usize,
        /// The rule that it breaks.
        cause: IllegalMove,
    },
    /// A square whose row is not where the disc lands.
    #[error("move {number}: the disc lands on {lands}, not in row {written}")]
    WrongRow {
        /// Which move.
        number: usize,
        /// The row in the text, 0 to 9.
        written: u8,
        /// Where the disc lands.
        lands: Cell,
    },
    /// A move that is written unlike those before it, as in `4453 2` or `d1 2`, where the 2 may be a score.
    #[error(
        "move {number}: put a space or comma between every two moves, or between none, and write all alike"
    )]
    Mixed {
        /// Which move.
        number: usize,
    },
    /// A numbered list that skips or repeats a number, or has too few or too many moves after one.
    #[error("move {number}: the list's numbers do not match its moves")]
    Numbering {
        /// The move at which they part.
        number: usize,
    },
    /// A number with a sign, as in `4453 -2`.
    #[error("move {number}: {value:+} looks like a score; give the moves alone")]
    Score {
        /// The move in whose place it stands.
        number: usize,
        /// The number, cut off at two digits.
        value: i8,
    },
    /// A program's list, such as `[3, 3, 4, 2]`, with neither a 0 nor a 7 to show how it counts.
    #[error("the list is ambiguous: write {from_zero} if it counts columns from 0, or {from_one} if from 1")]
    Ambiguous {
        /// The game if the leftmost column is 0.
        from_zero: Game,
        /// The game if it is 1.
        from_one: Game,
    },
    /// A row of a diagram that is not seven cells.
    #[error("row {row} of the diagram, from the top, is not seven cells, each empty or a known disc")]
    DiagramRow {
        /// Which row, counted from the top.
        row: usize,
    },
    /// A diagram that is not six rows.
    #[error("a diagram has six rows, and this one has {rows}")]
    DiagramHeight {
        /// How many it has.
        rows: usize,
    },
    /// A diagram of a board that no game leads to.
    #[error("{0}")]
    Grid(GridError),
}

/// Why [`read_text`](crate::read_text) or [`read_game`](crate::read_game) found no game. Moves are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    /// A fault of the main line, the link or the diagram.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// A text that is one game if read one way and another if read another way.
    #[error("the text can be read in two ways: write {first} or {second}")]
    TwoReadings {
        /// One game: `445` for `4,1 4,2 5,1`.
        first: Game,
        /// The other: `414251`.
        second: Game,
    },
    /// A bracket without its partner, or a variation that is empty or stands before no move.
    #[error("move {number}: a variation needs both its brackets, with moves inside and a move after them")]
    Brackets {
        /// The move in whose place the fault shows.
        number: usize,
    },
    /// A fault inside a variation, whose moves are counted from the start of the game.
    #[error("in a variation, {0}")]
    Variation(ReadError),
    /// A tree that is larger than a study may be.
    #[error("the game and its variations have more than {limit} moves", limit = MAX_TREE_MOVES)]
    TooManyMoves,
    /// A caption, such as `X to move`, that the board, the link or another caption contradicts.
    #[error("the words about who began, who is to move or who won do not fit the board")]
    Caption,
}

/// Prints a character in quotes, or by its code if it may be invisible.
struct Quoted(char);

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            symbol if symbol.is_ascii_graphic() => write!(f, "'{symbol}'"),
            symbol => write!(f, "U+{:04X}", u32::from(symbol)),
        }
    }
}
