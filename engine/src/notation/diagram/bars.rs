//! A board whose empty cells are blanks between bars.
//!
//! Without line breaks, the gap between two rows looks like an empty cell, so the bars are counted: a row
//! has eight, or two with its cells at even steps between them.

use super::{Board, Content, Layout, WIDTH};
use crate::ReadError;
use crate::notation::caption::Colour;

/// Returns `None` unless some cell is blank.
pub fn read(text: &str) -> Option<Result<Board, ReadError>> {
    let text: String = text.lines().map(with_outer_bars).collect();
    let fields: Vec<_> = text.split('|').collect();
    // The first and last fields lie outside the bars.
    let mut rest = fields.get(1..fields.len() - 1)?;
    let mut cells = Vec::new();
    let mut is_whole = true;
    let mut row_length = None;
    while let Some(&field) = rest.first() {
        let row = rest.get(..WIDTH);
        let used = if let Some(row) = row.and_then(barred_row) {
            cells.extend(row);
            WIDTH
        } else if row.is_some_and(|row| row.iter().all(|field| is_frame(field) && !field.trim().is_empty())) {
            WIDTH
        } else if let Some(row) = wide_row(field) {
            // A row of another length may have lost a character, which would shift its cells.
            if *row_length.get_or_insert(field.len()) != field.len() {
                is_whole = false;
                break;
            }
            cells.extend(row);
            1
        } else if field.len() >= WIDTH && is_frame(field) {
            1
        } else {
            is_whole = false;
            break;
        };
        // What follows is the gap between two rows, where no disc belongs.
        if rest.get(used).is_some_and(|gap| matches!(content(gap), Some(Some(_)))) {
            is_whole = false;
            cells.truncate(cells.len().saturating_sub(WIDTH));
            break;
        }
        rest = rest.get(used + 1..).unwrap_or_default();
    }
    let has_blanks =
        cells.contains(&None) || fields.windows(4).any(|run| run.iter().all(|field| is_blank(field)));
    has_blanks.then(|| match is_whole {
        true => Board::new(cells, &[Layout::TopRowFirst]),
        false => Err(ReadError::DiagramRow { row: cells.len() / WIDTH + 1 }),
    })
}

/// A row may have bars only between its cells.
fn with_outer_bars(line: &str) -> String {
    let is_open = !line.starts_with('|');
    if line.matches('|').count() == WIDTH - 1 && is_open {
        format!("|{line}|\n")
    } else {
        format!("{line}\n")
    }
}

fn is_blank(field: &str) -> bool {
    !field.is_empty() && field.bytes().all(|byte| byte == b' ')
}

/// Whether this is a rule or a label.
fn is_frame(field: &str) -> bool {
    let label = field.replace(' ', "").to_ascii_lowercase();
    label.chars().all(|symbol| "-=_+:".contains(symbol))
        || "01234567".contains(&label)
        || "abcdefg".contains(&label)
}

fn content(field: &str) -> Option<Content> {
    if is_blank(field) {
        Some(None)
    } else {
        Colour::of_disc(field.trim_matches(' ').parse().ok()?).map(Some)
    }
}

/// The cells of `| | |o|x|x| | |`.
fn barred_row(fields: &[&str]) -> Option<Vec<Content>> {
    let blanks: Vec<_> = fields.iter().filter(|field| is_blank(field)).collect();
    // A blank unlike the others may have lost its disc.
    let is_even = blanks.windows(2).all(|pair| pair[0] == pair[1]);
    // Wide fields with narrow ones between them are whole rows and their gaps.
    let has_gaps = fields.windows(2).any(|pair| pair[0].len() >= WIDTH && pair[1].len() == 1);
    fields.iter().map(|field| content(field).filter(|_| is_even && !has_gaps)).collect()
}

/// The cells of `|  oxx  |` or `|     o x x     |`. Emoji are wider than blanks, so they cannot be counted.
fn wide_row(field: &str) -> Option<Vec<Content>> {
    let step = match field.len() {
        7 => 1,
        13..=15 => 2,
        21 => 3,
        _ => return None,
    };
    let (row, margin) = field.split_at_checked(field.len().min(WIDTH * step))?;
    let cells = row.as_bytes().chunks(step).map(|cell| str::from_utf8(cell).unwrap_or_default());
    cells.map(content).collect::<Option<_>>().filter(|_| field.is_ascii() && margin.trim().is_empty())
}
