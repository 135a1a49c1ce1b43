//! A row of John Tromp's data set at UCI: `x`, `o` or `b` for blank, up each column, and then the result.

use super::{Board, Layout, WIDTH};
use crate::notation::caption::{self, Colour};
use crate::{Position, ReadError};

pub fn read(text: &str) -> Option<Result<Board, ReadError>> {
    let is_gap = |symbol| " \n,;|\"[]()".contains(symbol) || caption::is_mark(symbol);
    let lower = text.to_ascii_lowercase();
    let row = lower.trim_end_matches(|symbol| is_gap(symbol) || symbol == '.');
    let before_result = ["win", "loss", "draw"].into_iter().find_map(|result| row.strip_suffix(result));
    let row = before_result.unwrap_or(lower.as_str()).trim();
    let content = |symbol| match symbol {
        'b' => Some(None),
        'x' | 'o' => Some(Colour::of_disc(symbol)),
        _ => None,
    };
    let cells: Vec<_> = row.chars().filter(|&symbol| !is_gap(symbol)).map(content).collect::<Option<_>>()?;
    // A run of `b` alone is moves, and a full board without a result is a drawing.
    let is_board =
        cells.len() == Position::CELLS || (cells.len() >= WIDTH && cells.iter().any(Option::is_some));
    if !is_board || (before_result.is_none() && !cells.contains(&None)) {
        return None;
    }
    let layouts: &[Layout] = match before_result {
        Some(_) => &[Layout::ColumnsUpwards],
        None if row.lines().count() == super::HEIGHT => &[Layout::TopRowFirst],
        None => &[Layout::ColumnsUpwards, Layout::TopRowFirst],
    };
    Some(Board::new(cells, layouts))
}
