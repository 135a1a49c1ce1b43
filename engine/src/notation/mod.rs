//! Games as text. `docs/notation.md` lists the forms.

mod address;
mod caption;
mod chat;
mod diagram;
mod emoji;
mod error;
mod moves;
mod numbering;
mod plain;
mod remarks;
mod symbols;
mod table;

use std::fmt::Write;

use self::caption::Claim;
pub use self::error::{ReadError, TextError};
use crate::Game;

/// The longest text that [`read_text`] and [`read_game`] read.
pub const MAX_TEXT_BYTES: usize = 64 << 10;

/// What [`read_text`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// The main line, or the position that a study's link has in `at`.
    pub game: Game,
    /// Whether the text shows that Yellow, the second colour of a diagram, made the first move.
    pub yellow_starts: bool,
    /// The whole tree, if the text has variations. Each stands in brackets before the move that it
    /// replaces: `44(32)53`.
    pub variations: Option<String>,
}

/// Reads a game however a person or a program wrote it: as columns, squares, a numbered list, a list with
/// variations, a link or a board. A blank text or `-` is the empty board. What could mean two things is
/// refused.
///
/// ```
/// use four_engine::{TextError, read_text};
///
/// let reading = read_text("44 (32) 53 (Yellow to move)")?;
/// assert_eq!(reading.game.to_string(), "4453");
/// assert_eq!(reading.variations.as_deref(), Some("44(32)53"));
/// assert!(reading.yellow_starts);
/// assert!(matches!(read_text("4,1 4,2 5,1"), Err(TextError::TwoReadings { .. })));
/// # Ok::<(), TextError>(())
/// ```
pub fn read_text(text: &str) -> Result<Reading, TextError> {
    if text.len() > MAX_TEXT_BYTES {
        // Endless moves break a rule early on, which says more than their length does.
        let start: String = text.chars().take(256).collect();
        return match read_text(&start) {
            Err(error @ TextError::Read(ReadError::Illegal { .. })) => Err(error),
            _ => Err(ReadError::TooLong.into()),
        };
    }
    let text = caption::marked(&emoji::with_names_replaced(&symbols::plain(&address::without_name(text))));
    address::read(&text)
        .or_else(|| diagram::read(&text, &[]))
        .unwrap_or_else(|| table::read(&text, moves::read(&text, &[])))
}

/// Reads what a link holds. No link holds a table, so spaced digits there are always moves.
fn read_linked(text: &str, claims: &[Claim]) -> Result<Reading, TextError> {
    diagram::read(text, claims).unwrap_or_else(|| moves::read(text, claims))
}

/// Reads a text as [`read_text`] does, and returns the game alone.
///
/// It accepts a little more. One line of spaced digits, such as `1 4 4 2 5 3`, is always moves, where
/// [`read_text`] allows for a table that lost its line breaks. `[]` or commas alone are the empty board.
///
/// ```
/// use four_engine::{TextError, read_game};
///
/// for text in ["4453", "4-4-5-3", "1. d1 d2 2. e1 c1", "https://example.org/?pos=4453"] {
///     assert_eq!(read_game(text)?.to_string(), "4453");
/// }
/// assert_eq!(read_game("4453 (Yellow began, Blue to move)"), Err(TextError::Caption));
/// # Ok::<(), TextError>(())
/// ```
pub fn read_game(text: &str) -> Result<Game, TextError> {
    let is_empty_list =
        || text.len() <= MAX_TEXT_BYTES && (text.trim() == "[]" || text.parse() == Ok(Game::new()));
    match read_text(text) {
        Ok(reading) => Ok(reading.game),
        Err(TextError::TwoReadings { second, .. }) if table::is_one_row(&symbols::plain(text)) => Ok(second),
        Err(_) if is_empty_list() => Ok(Game::new()),
        Err(error) => Err(error),
    }
}

impl Game {
    /// The moves as squares, which [`read_game`] reads back.
    ///
    /// ```
    /// assert_eq!(four_engine::read_game("4453")?.to_squares(), "d1 d2 e1 c1");
    /// # Ok::<(), four_engine::TextError>(())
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
