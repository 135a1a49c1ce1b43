//! The games that a command is given: its arguments, or the lines and blocks of standard input.

use std::io;

use anyhow::{anyhow, bail};
use four_engine::{Game, MAX_TEXT_BYTES, ReadError, TextError, read_game, read_text};

use crate::blocks::Blocks;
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

fn game(text: &str) -> anyhow::Result<Game> {
    let error = match read_text(text) {
        Ok(reading) if reading.game.is_empty() && text.trim() == "[]" => {
            bail!("the list has no moves; write - for the empty board")
        }
        Ok(reading) => return Ok(reading.game),
        // Line breaks arrive here as they were, so one line of spaced digits is no table that lost them.
        Err(error @ TextError::TwoReadings { .. }) => return read_game(text).map_err(|_| error.into()),
        Err(error) => error,
    };
    Err(match (&error, second_field(text)) {
        (TextError::Read(ReadError::Score { .. }), Some(field)) => {
            anyhow!("the second field, {field}, looks like a score; {FIELD_ADVICE}")
        }
        (TextError::Read(ReadError::Mixed { .. } | ReadError::NotAColumn { .. }), Some(field)) => {
            anyhow!("{error}; if the second field, {field}, is a score, {FIELD_ADVICE}")
        }
        _ => error.into(),
    })
}

const FIELD_ADVICE: &str = "remove it, or start with a header such as 'position score'";

/// The `-2` of `4453 -2`: a number after a whole game.
fn second_field(text: &str) -> Option<&str> {
    let mut fields = text.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    let (first, second) = (fields.next()?, fields.next()?);
    let stands_apart = first.len() > 1 || second.starts_with('-');
    (stands_apart && read_game(first).is_ok() && second.parse::<i8>().is_ok()).then_some(second)
}

fn too_long(text: &str) -> anyhow::Error {
    match read_game(text) {
        Err(error @ ReadError::Illegal { .. }) => anyhow!("{error}, and the line is longer than 64 kB"),
        _ => anyhow!("the line is longer than 64 kB"),
    }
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
