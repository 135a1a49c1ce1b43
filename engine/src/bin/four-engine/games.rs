//! The games that a command is given: its arguments, or the lines and diagrams of standard input.

use std::io;

use anyhow::anyhow;
use four_engine::{Game, MAX_TEXT_BYTES, ReadError, read_game};

use crate::header::Header;
use crate::lines::{Line, Lines};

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
    let mut lines = Lines::from_stdin()?;
    let mut header = None;
    let mut next = lines.next()?;
    while let Some(mut line) = next.take() {
        if line.text.len() > MAX_TEXT_BYTES {
            take(Entry { line: line.number, game: Err(too_long(&line.text)) });
        } else if let Some(found) = Header::read(&line.text) {
            header = Some(found);
        } else if !is_blank(&line.text) && !is_code_fence(&line.text) {
            let game = match &header {
                Some(header) => header.game_in(&line.text).and_then(game),
                None => {
                    next = complete_diagram(&mut line, &mut lines)?;
                    game(&line.text)
                }
            };
            take(Entry { line: line.number, game });
        }
        if next.is_none() {
            next = lines.next()?;
        }
    }
    Ok(())
}

fn game(text: &str) -> anyhow::Result<Game> {
    read_game(text).map_err(|error| match (&error, second_field(text)) {
        (ReadError::Score { .. }, Some(field)) => {
            anyhow!("the second field, {field}, looks like a score; {FIELD_ADVICE}")
        }
        (ReadError::Mixed { .. } | ReadError::NotAColumn { .. }, Some(field)) => {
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

/// Adds its other rows to a line that starts a diagram. Gives back a line that was read and is no row.
fn complete_diagram(start: &mut Line, lines: &mut Lines) -> io::Result<Option<Line>> {
    while matches!(read_game(&start.text), Err(ReadError::DiagramHeight { rows: 1..6 })) {
        let Some(line) = lines.next()? else { break };
        if !matches!(read_game(&line.text), Err(ReadError::DiagramHeight { rows: 1 })) {
            return Ok(Some(line));
        }
        start.text = format!("{}\n{}", start.text, line.text);
    }
    Ok(None)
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
