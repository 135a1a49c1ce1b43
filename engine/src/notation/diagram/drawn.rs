//! A board drawn with a character for each cell, top row first.

use super::{Board, Content, Layout, WIDTH, check_rows};
use crate::ReadError;
use crate::notation::caption::Colour;

const EMPTY: [char; 8] = ['⬜', '⬛', '⚪', '⚫', '.', '·', '•', '□'];
const EMPTY_OR_FRAME: [char; 3] = ['_', '*', '-'];

/// The cells of one way of drawing. Any other character is a frame, a label or a caption.
#[derive(Clone, Copy)]
struct Style {
    empty: char,
    /// Whether the discs are emoji, so that letters are captions.
    has_emoji: bool,
}

impl Style {
    fn content(self, symbol: char) -> Option<Content> {
        if symbol == self.empty {
            return Some(None);
        }
        Colour::of_disc(symbol).filter(|_| symbol.is_ascii() != self.has_emoji).map(Some)
    }
}

pub fn read(text: &str) -> Option<Result<Board, ReadError>> {
    let text = without_column_letters(&with_blanks_filled(text));
    let styles = styles(&text);
    let known = |style: &&Style| text.chars().filter_map(|symbol| style.content(symbol)).count();
    // If no style gives a board, the fault is reported for the style that recognises the most characters.
    let meant = *styles.iter().max_by_key(known)?;
    let whole = styles.iter().map(|&style| board(&text, style)).find(Result::is_ok);
    Some(whole.unwrap_or_else(|| board(&text, meant)))
}

/// The styles in which the text has a row.
fn styles(text: &str) -> Vec<Style> {
    let with_rows = |empties: &[char]| -> Vec<_> {
        let styles =
            empties.iter().flat_map(|&empty| [true, false].map(|has_emoji| Style { empty, has_emoji }));
        styles.filter(|&style| has_row(text, style)).collect()
    };
    let mut styles = with_rows(&EMPTY);
    // A board that is misdrawn in dots must not be read again with its frame for cells.
    let has_empty_cell = |style: &Style| text.matches(style.empty).count() >= WIDTH;
    if !styles.iter().any(has_empty_cell) {
        styles.extend(with_rows(&EMPTY_OR_FRAME));
    }
    styles
}

fn board(text: &str, style: Style) -> Result<Board, ReadError> {
    let cells = cells(text, style)?;
    let is_empty = cells.iter().all(Option::is_none);
    let board = Board::new(cells, &[Layout::TopRowFirst])?;
    // The rules around rows of unknown cells would pass for an empty board.
    let is_bare = |symbol: char| symbol == style.empty || " \n|/,\"[]1234567".contains(symbol);
    if is_empty && EMPTY_OR_FRAME.contains(&style.empty) && !text.chars().all(is_bare) {
        return Err(ReadError::DiagramRow { row: 1 });
    }
    Ok(board)
}

/// Puts a dot for each `[ ]`, `( )` and `" "`, and takes the quotes off a disc.
fn with_blanks_filled(text: &str) -> String {
    let mut filled = String::new();
    let mut rest = text;
    let mut first_blank = None;
    while let Some(symbol) = rest.chars().next() {
        let (length, symbol) = match rest.as_bytes() {
            [b'[', b' ', b']', ..] | [b'(', b' ', b')', ..] | [b'"', b' ', b'"', ..] => (3, None),
            [b'[', b' ', b' ', b']', ..] => (4, None),
            [b'[', b' ', b' ', b' ', b']', ..] => (5, None),
            [b'"', inside, b'"', ..] => (3, Some(char::from(*inside))),
            [b'"', b'"', b',' | b']' | b' ', ..] => (2, None),
            _ => (symbol.len_utf8(), Some(symbol)),
        };
        // A blank unlike the others may have lost its disc.
        let blank = || if *first_blank.get_or_insert(length) == length { '.' } else { '?' };
        filled.push(symbol.unwrap_or_else(blank));
        rest = &rest[length..];
    }
    filled
}

/// Drops `a b c d e f g`, whose `b` is no blue disc.
fn without_column_letters(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(symbol) = rest.chars().next() {
        let after_labels = "abcdefg".chars().try_fold(rest, |rest, label| {
            let rest = if label == 'a' { rest } else { rest.trim_start_matches([' ', '|', ',', '[', ']']) };
            rest.strip_prefix([label, label.to_ascii_uppercase()])
        });
        kept.push(if after_labels.is_some() { ' ' } else { symbol });
        rest = after_labels.unwrap_or(&rest[symbol.len_utf8()..]);
    }
    kept
}

/// Whether seven cells stand side by side. Moves such as `b-b-b-b` look like that too, and are ruled out.
fn has_row(text: &str, style: Style) -> bool {
    let mut run = 0;
    let is_moves = text.contains(['b', 'B'])
        && !text.replace([' ', '|'], "").contains("--")
        && !text.contains(|symbol| style.content(symbol).is_some() && !matches!(symbol, 'b' | 'B' | '-'));
    !is_moves
        && text.chars().filter(|&symbol| !" |,;\"[]()".contains(symbol)).any(|symbol| {
            run = if style.content(symbol).is_some() { run + 1 } else { 0 };
            run == WIDTH
        })
}

/// The cells in reading order. Line breaks may be missing, but none may fall inside a row.
fn cells(text: &str, style: Style) -> Result<Vec<Content>, ReadError> {
    let mut cells = Vec::new();
    for line in text.split(['\n', '/']) {
        let line_start = cells.len();
        let mut is_spaced = false;
        for word in line.split(' ').filter(|word| !is_caption(word, style)) {
            let word_start = cells.len();
            cells.extend(word.chars().filter_map(|symbol| style.content(symbol)));
            let length = cells.len() - word_start;
            // Cells that touch make whole rows, except where the break between two spaced rows has vanished.
            if length > 1 && !(is_spaced && length == 2 && cells.len() % WIDTH == 1) {
                check_rows(word_start, cells.len())?;
            }
            is_spaced = length == 1 || (length == 0 && is_spaced);
        }
        check_rows(line_start, cells.len())?;
    }
    Ok(cells)
}

/// A word such as `Board:`, whose `o` and `r` are no discs.
fn is_caption(word: &str, style: Style) -> bool {
    let cells = word.chars().filter_map(|symbol| style.content(symbol)).count();
    cells < WIDTH - 1
        && word.chars().any(|symbol| symbol.is_ascii_alphabetic() && style.content(symbol).is_none())
}
