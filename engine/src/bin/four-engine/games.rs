//! The games that a command is given: its arguments, or the lines and blocks of standard input.

use std::io;

use four_engine::{Game, MAX_TEXT_BYTES};

use crate::blocks::Blocks;
use crate::field::{game, too_long};
use crate::header::Header;
use crate::lines::Line;
use crate::lookahead::Lookahead;

pub struct Entry {
    /// The number of the line or argument where it starts.
    pub line: usize,
    pub game: anyhow::Result<Game>,
}

/// Hands over each entry as soon as it is whole.
pub fn read(arguments: Vec<String>, mut take: impl FnMut(Entry)) -> io::Result<()> {
    if !arguments.is_empty() {
        arguments.iter().zip(1..).for_each(|(text, line)| take(Entry { line, game: game(text) }));
        return Ok(());
    }
    let mut input = Lookahead::of_stdin()?;
    let mut header: Option<Header> = None;
    let mut blocks = Blocks::default();
    while input.wait_for(0).is_some() {
        // A table of several fields has a position a row.
        let length =
            if header.as_ref().is_some_and(Header::has_other_fields) { 1 } else { blocks.length(&mut input) };
        let Some(Line { number, text }) = input.take(length.max(1)) else { break };
        let game = if text.len() > MAX_TEXT_BYTES {
            Err(too_long(&text))
        } else if length == 0 || is_blank(&text) || is_code_fence(&text) {
            continue;
        } else if length > 1 {
            game(&text)
        } else if let Some(found) = Header::read(&text) {
            header = Some(found);
            continue;
        } else {
            header.as_ref().map_or(Ok(text.as_str()), |header| header.game_in(&text)).and_then(game)
        };
        take(Entry { line: number, game });
    }
    input.finish()
}

/// A spreadsheet writes an empty row as its delimiters, and may name them in a line of its own.
fn is_blank(text: &str) -> bool {
    let is_filler = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '\u{feff}');
    let content = text.trim_matches(is_filler);
    // `""` alone is the empty board.
    matches!(content, "" | "sep=")
        || (content != "\"\"" && content.chars().all(|symbol| symbol == '"' || is_filler(symbol)))
}

/// What Markdown puts around a block, such as three backticks and `csv`.
fn is_code_fence(text: &str) -> bool {
    text.trim_end()
        .strip_prefix("```")
        .is_some_and(|name| name.chars().all(|symbol| symbol.is_ascii_lowercase()))
}
