//! The strict form that programs store and exchange: `Game`'s `FromStr` and `Display`.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Column, Game, IllegalMove};

/// Why a text is not a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// A character that names no column or, in a list of squares, the wrong row.
    #[error("move {number}: {}", Misfit(*.symbol))]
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
    /// Something like `4453 2`, where the 2 may be a score.
    #[error("move {number}: put a space or comma between every two moves, or between none")]
    MixedSeparators {
        /// The first move that is set off differently from the second.
        number: usize,
    },
}

/// Why a character does not belong. One that may be invisible is given by its code.
pub(super) struct Misfit(pub char);

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            // These are columns, so they can only have been refused as rows.
            row @ '1'..='7' => return write!(f, "the disc does not land in row {row}"),
            symbol if symbol.is_ascii_graphic() => write!(f, "'{symbol}'")?,
            symbol => write!(f, "U+{:04X}", u32::from(symbol))?,
        }
        f.write_str(" is not a column (1 to 7, or a to g)")
    }
}

/// Whether the text is nothing but squares, such as `d1d2` or `d1 d2`.
fn is_squares(text: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7']);
    text.split(is_separator).all(|word| word.as_bytes().chunks(2).all(is_square))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '\u{feff}')
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let mut game = Self::new();
        let mut uses_separators = None;
        let mut separated = false;
        let has_rows = is_squares(text);
        let mut symbols = text.chars();
        while let Some(symbol) = symbols.next() {
            if is_separator(symbol) {
                separated = true;
                continue;
            }
            let number = game.len() + 1;
            let column = Column::from_char(symbol).ok_or(NotationError::NotAColumn { number, symbol })?;
            if number > 1 && *uses_separators.get_or_insert(separated) != separated {
                return Err(NotationError::MixedSeparators { number });
            }
            let cell = game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
            if has_rows
                && let Some(symbol) = symbols.next()
                && symbol != char::from(b'0' + cell.row.number())
            {
                return Err(NotationError::NotAColumn { number, symbol });
            }
            separated = false;
        }
        Ok(game)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cells().iter().try_for_each(|cell| f.write_char(char::from(b'0' + cell.column.number())))
    }
}
