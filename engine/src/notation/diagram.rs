//! A board drawn as six rows of seven cells, top row first.

use std::fmt::{self, Write};

use super::ReadError;
use crate::{Bitboard, Cell, Column, Game, Position, Row, Side};

const WIDTH: usize = Column::ALL.len();

/// What a cell holds. Crosses and red discs are taken for the first player's until shown otherwise.
type Content = Option<Side>;
/// The cells of one style of drawing. Any other character is a frame, a label or a caption.
type Style = fn(char) -> Option<Content>;

fn emoji(symbol: char) -> Option<Content> {
    match symbol {
        '⬜' | '⬛' | '⚪' | '⚫' => Some(None),
        '🔴' | '🟥' => Some(Some(Side::First)),
        '🟡' | '🟨' => Some(Some(Side::Second)),
        _ => None,
    }
}

fn dots(symbol: char) -> Option<Content> {
    match symbol.to_ascii_lowercase() {
        '.' | '·' | '_' => Some(None),
        'x' | 'r' => Some(Some(Side::First)),
        'o' | 'y' => Some(Some(Side::Second)),
        _ => None,
    }
}

/// Dashes draw frames too, so they are cells only where nothing else makes a board.
fn dashes(symbol: char) -> Option<Content> {
    if symbol == '-' { Some(None) } else { dots(symbol) }
}

/// The game that a diagram shows; `None` if the text is no diagram.
pub fn read(text: &str) -> Option<Result<Game, ReadError>> {
    let mut first_error = None;
    for style in [emoji, dots, dashes] as [Style; 3] {
        if has_row(text, style) {
            match cells(text, style) {
                Ok(cells) => return Some(game(&cells)),
                Err(error) => first_error = first_error.or(Some(error)),
            }
        }
    }
    first_error.map(Err)
}

/// Whether seven cells stand side by side, which they do in no list of moves.
fn has_row(text: &str, style: Style) -> bool {
    let mut run = 0;
    text.chars().filter(|symbol| !matches!(symbol, ' ' | '|' | ',' | '"')).any(|symbol| {
        run = if style(symbol).is_some() { run + 1 } else { 0 };
        run == WIDTH
    })
}

/// The 42 cells in reading order. Line breaks may be missing, but none may fall inside a row.
fn cells(text: &str, style: Style) -> Result<Vec<Content>, ReadError> {
    let mut cells = Vec::new();
    let whole_rows = |start: usize, end: usize| match end % WIDTH {
        0 => Ok(()),
        // A single row that is too long is at fault itself, not the one that it spills into.
        _ => {
            Err(ReadError::DiagramRow { row: if end - start < 2 * WIDTH { start } else { end } / WIDTH + 1 })
        }
    };
    for line in text.split(['\n', '/']) {
        let line_start = cells.len();
        for word in line.split(' ').filter(|word| !is_caption(word, style)) {
            let word_start = cells.len();
            cells.extend(word.chars().filter_map(style));
            // Cells that touch make whole rows.
            if cells.len() > word_start + 1 {
                whole_rows(word_start, cells.len())?;
            }
        }
        whole_rows(line_start, cells.len())?;
    }
    if cells.len() == Position::CELLS {
        Ok(cells)
    } else {
        Err(ReadError::DiagramHeight { rows: cells.len() / WIDTH })
    }
}

/// A word such as `Board:`, whose `o` and `r` are no discs.
fn is_caption(word: &str, style: Style) -> bool {
    let cells = word.chars().filter_map(style).count();
    cells < WIDTH - 1 && word.chars().any(|symbol| symbol.is_ascii_alphabetic() && style(symbol).is_none())
}

fn game(cells: &[Content]) -> Result<Game, ReadError> {
    let mut discs = [Bitboard::EMPTY; 2];
    for (content, cell) in cells.iter().zip(reading_order()) {
        if let Some(side) = content {
            discs[*side as usize] |= cell.into();
        }
    }
    let [crosses, noughts] = discs;
    let (first, second) =
        if noughts.count() > crosses.count() { (noughts, crosses) } else { (crosses, noughts) };
    let order = |first, second| Game::from_discs(first, second, &mut { Game::GRID_BUDGET });
    order(first, second).or_else(|error| order(second, first).map_err(|_| ReadError::Grid(error)))
}

fn reading_order() -> impl Iterator<Item = Cell> {
    (0..Position::CELLS).map(|index| Cell {
        column: Column::ALL[index % WIDTH],
        row: Row::ALL[Row::ALL.len() - 1 - index / WIDTH],
    })
}

/// Six lines of `.`, `x` for the first player and `o` for the second, which
/// [`read_game`](crate::read_game) reads back.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, cell) in reading_order().enumerate() {
            if index > 0 && index % WIDTH == 0 {
                f.write_char('\n')?;
            }
            f.write_char(match self.at(cell) {
                Some(Side::First) => 'x',
                Some(Side::Second) => 'o',
                None => '.',
            })?;
        }
        Ok(())
    }
}
