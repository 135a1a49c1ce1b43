//! The games that a command is given: its arguments, or the lines and blocks of standard input.

mod blocks;
mod field;
mod header;
mod lines;
mod lookahead;
pub mod rows;
mod shape;

use std::io;

use four_engine::{Game, MAX_TEXT_BYTES};

use self::blocks::Blocks;
use self::field::{game, too_long};
use self::header::Header;
pub use self::lines::{Line, Lines};
use self::lookahead::Lookahead;
use self::rows::Splitter;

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
    let (mut blocks, mut splitter) = (Blocks::default(), Splitter::default());
    while input.wait_for(0).is_some() {
        let table = header.as_ref().filter(|header| header.has_other_fields());
        let row_length = row_length(&mut input, header.as_ref(), &mut splitter);
        // In a table of several fields, each position is one row, and never a block of rows.
        let is_row = table.is_some() || row_length > 1;
        let length = if is_row { row_length } else { blocks.length(&mut input) };
        let Some(Line { number, text }) = input.take(length.max(1)) else { break };
        let game = if text.len() > MAX_TEXT_BYTES {
            Err(too_long(&text))
        } else if length == 0 || is_blank(&text) || is_code_fence(&text) {
            continue;
        } else if length > 1 && !is_row {
            game(&text)
        } else if let Some(found) = Header::read(&text, &mut splitter) {
            header = Some(found);
            continue;
        } else if let Some(table) = table {
            table.game_in(&text, &mut splitter).and_then(|field| game(&field))
        } else {
            game(&text)
        };
        take(Entry { line: number, game });
    }
    input.finish()
}

/// How many lines the next row takes. It takes more than one only if a field in quotes has line breaks.
fn row_length(input: &mut Lookahead, header: Option<&Header>, splitter: &mut Splitter) -> usize {
    let Some(first) = input.peek(0).filter(|line| line.contains('"')) else { return 1 };
    let guess = || rows::delimiters(first).find(|&delimiter| delimiter != b' ').unwrap_or(b',');
    let delimiter = header.map_or_else(guess, |header| header.delimiter);
    splitter.length(delimiter, |at| input.peek(at).map(str::to_owned))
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
