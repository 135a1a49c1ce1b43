//! Games as text.

use std::fmt::{self, Write};
use std::str::FromStr;

use crate::{Column, Game, IllegalMove};

/// Why a text is not a game. Moves are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    /// A character that names no column.
    #[error("move {number}: {} is not a column (1 to 7, or a to g)", Symbol(*.symbol))]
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

/// Quotes a character, or gives its code where it may be invisible.
struct Symbol(char);

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_ascii_graphic() {
            write!(f, "'{}'", self.0)
        } else {
            write!(f, "U+{:04X}", u32::from(self.0))
        }
    }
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
        for symbol in text.chars() {
            if is_separator(symbol) {
                separated = true;
                continue;
            }
            let number = game.len() + 1;
            let column = Column::from_char(symbol).ok_or(NotationError::NotAColumn { number, symbol })?;
            if number > 1 && *uses_separators.get_or_insert(separated) != separated {
                return Err(NotationError::MixedSeparators { number });
            }
            game.play(column).map_err(|cause| NotationError::Illegal { number, cause })?;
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
