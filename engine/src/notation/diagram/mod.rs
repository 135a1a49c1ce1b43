//! Boards: drawn, printed by a program, or in a row of a data set.

mod bars;
mod board;
mod data_row;
mod drawn;
mod numbers;

use std::fmt::{self, Write};

use self::board::{Board, Layout};
use super::caption::{self, Claim, Colour};
use super::{ReadError, Reading, TextError, emoji};
use crate::{Column, Position, Row, Side};

const WIDTH: usize = Column::ALL.len();
const HEIGHT: usize = Row::ALL.len();

/// What a cell holds.
type Content = Option<Colour>;

/// The game that a board shows; `None` if the text is no board. `claims` are made outside the text.
pub fn read(text: &str, claims: &[Claim]) -> Option<Result<Reading, TextError>> {
    let drawing: String = emoji::without_disc_in_sentence(text).chars().map(plain_frame).collect();
    let board = with_nulls(&drawing).or_else(|| board(&drawing))?;
    let claims: Vec<_> = caption::claims_in(text)
        .chain(emoji::turn_after_square(text))
        .chain(claims.iter().copied())
        .collect();
    Some(board.map_err(TextError::Read).and_then(|board| board.reading(&claims, caption::names_colour(text))))
}

fn board(drawing: &str) -> Option<Result<Board, ReadError>> {
    data_row::read(drawing)
        .or_else(|| numbers::read(drawing))
        .or_else(|| bars::read(drawing))
        .or_else(|| drawn::read(drawing))
}

/// A board whose empty cells are Python's `None` or JSON's `null`, among letters or among numbers.
fn with_nulls(drawing: &str) -> Option<Result<Board, ReadError>> {
    let filled = |cell| drawing.replace("None", cell).replace("null", cell);
    let blanked = filled("[ ]");
    if blanked == drawing {
        return None;
    }
    numbers::read(&filled("0")).filter(Result::is_ok).or_else(|| board(&blanked))
}

/// Box-drawing characters as bars and rules.
fn plain_frame(symbol: char) -> char {
    match symbol {
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        _ => symbol,
    }
}

/// The fault of a board with so many cells, if it has one.
fn check_size(cells: usize) -> Result<(), ReadError> {
    match cells {
        Position::CELLS => Ok(()),
        _ if cells.is_multiple_of(WIDTH) => Err(ReadError::DiagramHeight { rows: cells / WIDTH }),
        _ => Err(ReadError::DiagramRow { row: cells / WIDTH + 1 }),
    }
}

/// Refuses a line of the cells from `start` to `end` that stops inside a row.
fn check_rows(start: usize, end: usize) -> Result<(), ReadError> {
    if end.is_multiple_of(WIDTH) {
        return Ok(());
    }
    // A single row that is too long is at fault itself, not the one that it spills into.
    Err(ReadError::DiagramRow { row: if end - start < 2 * WIDTH { start } else { end } / WIDTH + 1 })
}

/// Six lines of `.`, `x` for the first player and `o` for the second, which
/// [`read_game`](crate::read_game) reads back.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for index in 0..Position::CELLS {
            if index > 0 && index % WIDTH == 0 {
                f.write_char('\n')?;
            }
            f.write_char(match self.at(Layout::TopRowFirst.cell(index)) {
                Some(Side::First) => 'x',
                Some(Side::Second) => 'o',
                None => '.',
            })?;
        }
        Ok(())
    }
}
