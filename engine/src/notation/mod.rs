//! Games as text. `docs/notation.md` lists the forms.

mod address;
mod diagram;
mod error;
mod moves;
mod plain;

use std::fmt::Write;

use percent_encoding::percent_decode_str;

pub use self::error::ReadError;
pub use self::plain::NotationError;
use crate::Game;

/// The longest text that [`read_game`] reads.
pub const MAX_TEXT_BYTES: usize = 64 << 10;

/// Reads a game however a person wrote it: as columns, squares, a numbered list, a program's list,
/// a link or a diagram. A blank text is the empty board. What could mean two things is refused.
///
/// ```
/// use four_engine::{ReadError, read_game};
///
/// for text in ["4453", "4-4-5-3", "1. d1 d2 2. e1 c1", "https://example.org/?pos=4453"] {
///     assert_eq!(read_game(text)?.to_string(), "4453");
/// }
/// assert!(matches!(read_game("[3, 3, 4, 2]"), Err(ReadError::Ambiguous { .. })));
/// # Ok::<(), ReadError>(())
/// ```
pub fn read_game(text: &str) -> Result<Game, ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        // Endless moves break a rule early on, which says more than their length does.
        let start: String = text.chars().take(256).collect();
        return match read_game(&start) {
            Err(error @ ReadError::Illegal { .. }) => Err(error),
            _ => Err(ReadError::TooLong),
        };
    }
    let text: String =
        percent_decode_str(text).decode_utf8_lossy().chars().filter_map(plain_symbol).collect();
    let found = address::moves_in(&text)?;
    let text = found.as_deref().unwrap_or(&text);
    diagram::read(text).unwrap_or_else(|| moves::read(text))
}

/// Undoes what keyboards and word processors do to a character, and drops the invisible ones.
fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {
            return None;
        }
        // A byte-order mark, and what turns a character into an emoji or a key cap.
        '\u{feff}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(symbol) - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{2018}'..='\u{201f}' | '«' | '»' | '「' | '」' | '\'' | '`' => '"',
        '、' => ',',
        '。' => '.',
        '\r' | '\u{2028}' | '\u{2029}' | '\n' => '\n',
        _ if symbol.is_whitespace() => ' ',
        _ => symbol,
    })
}

impl Game {
    /// The moves as squares, which [`read_game`] reads back.
    ///
    /// ```
    /// assert_eq!(four_engine::read_game("4453")?.to_squares(), "d1 d2 e1 c1");
    /// # Ok::<(), four_engine::ReadError>(())
    /// ```
    pub fn to_squares(&self) -> String {
        let mut text = String::new();
        for cell in self.cells() {
            // Writing to a string cannot fail.
            let _ = write!(text, "{cell} ");
        }
        text.pop();
        text
    }
}
