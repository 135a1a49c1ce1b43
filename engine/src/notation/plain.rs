//! The strict form that programs store and exchange: `Game`'s `FromStr` and `Display`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::ReadError;
use crate::{Column, Game};

/// Whether the text is nothing but squares, such as `d1d2` or `d1 d2`.
fn is_squares(text: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'g' | b'A'..=b'G', b'1'..=b'7']);
    text.split(is_separator).all(|word| word.as_bytes().chunks(2).all(is_square))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | '\u{feff}')
}

impl FromStr for Game {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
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
            let column = Column::from_char(symbol).ok_or(ReadError::NotAColumn { number, symbol })?;
            if number > 1 && *uses_separators.get_or_insert(separated) != separated {
                return Err(ReadError::Mixed { number });
            }
            let lands = game.play(column).map_err(|cause| ReadError::Illegal { number, cause })?;
            if has_rows
                && let Some(written) = symbols.next().map(|digit| digit as u8 - b'0')
                && written != lands.row.number()
            {
                return Err(ReadError::WrongRow { number, written, lands });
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
