//! Tables whose numbers are not all moves: `4,1 4,2 5,1` may be columns with rows, and `1 4 4` over `2 5 3`
//! may be a numbered list.

use std::fmt::Write;

use super::caption::{self, Claim};
use super::symbols::{Word, leading_number, words};
use super::{ReadError, Reading, TextError, moves, remarks};
use crate::{Column, Game, Row};

/// Fewer spaced numbers than this fit a table too often by chance.
const FEWEST_IN_ONE_ROW: usize = 5;

/// Compares the readings of the text as a table with `as_moves`, the reading in which every number is a move.
pub fn read(text: &str, as_moves: Result<Reading, TextError>) -> Result<Reading, TextError> {
    let text = remarks::marked(text);
    let claims: Vec<_> = caption::claims_in(&text).collect();
    let cells = remarks::unwrapped(&text)[1].replace(caption::is_mark, " ");
    let cells = words(&cells);
    let Some(rows) = rows(&cells) else { return as_moves };
    let mut readings = Vec::new();
    if rows.len() > 1 {
        readings.extend(numbered(&rows, &claims));
        readings.extend(squares(&rows, &claims));
    } else if cells.len() >= FEWEST_IN_ONE_ROW && gap_kind(cells[1].gap) == Some(' ') {
        // The line breaks may have become spaces. That is too weak a sign to excuse an illegal move.
        let [pairs, triples] = [2, 3].map(|size| cells.chunks(size).collect::<Vec<_>>());
        if !matches!(as_moves, Err(TextError::Read(ReadError::Illegal { .. }))) {
            readings.extend(numbered(&triples, &claims).or_else(|| numbered(&pairs, &claims)));
        }
        if as_moves.is_ok() {
            readings.extend(squares(&pairs, &claims));
        }
    }
    let Some(first) = readings.first() else { return as_moves };
    if matches!(as_moves, Err(TextError::Read(ReadError::Ambiguous { .. }))) {
        return as_moves;
    }
    match as_moves.iter().chain(&readings).find(|other| other.game != first.game) {
        Some(other) => Err(TextError::TwoReadings { first: first.game.clone(), second: other.game.clone() }),
        None => Ok(first.clone()),
    }
}

/// Whether the text is digits with nothing but spaces between them.
pub fn is_one_row(text: &str) -> bool {
    let text = remarks::marked(&caption::marked(text));
    let is_spaced = |word: &str| word.len() <= 1 && word.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
    remarks::unwrapped(&text)[1].split(' ').all(is_spaced)
}

/// A row ends at each gap that is unlike the first. `None` if some gap divides no table.
fn rows<'a>(cells: &'a [Word<'a>]) -> Option<Vec<&'a [Word<'a>]>> {
    let within_row = gap_kind(cells.get(1)?.gap);
    let is_table =
        matches!(cells[0].gap, "" | "(") && cells[1..].iter().all(|cell| gap_kind(cell.gap).is_some());
    is_table.then(|| cells.chunk_by(|_, next| gap_kind(next.gap) == within_row).collect())
}

/// The strongest divider in a gap. A comma with a space is returned as `+`, to tell it from a bare comma.
fn gap_kind(gap: &str) -> Option<char> {
    let strongest = "\n)];,".chars().find(|&divider| gap.contains(divider)).unwrap_or(' ');
    let kind = if strongest == ',' && gap.contains(' ') { '+' } else { strongest };
    gap.chars().all(|symbol| " \n()[];,:|".contains(symbol)).then_some(kind)
}

fn number(cell: &Word) -> Option<usize> {
    leading_number(cell.text).filter(|(_, rest)| rest.is_empty()).map(|(value, _)| value)
}

/// The game if each row is its own number and then a move or two.
fn numbered(rows: &[&[Word]], claims: &[Claim]) -> Option<Reading> {
    let mut list = String::new();
    for (row, label) in rows.iter().zip(1..) {
        let (first, moves) = row.split_first()?;
        let is_one_move = |cell: &Word| matches!(cell.text.as_bytes(), [_] | [b'A'..=b'z', b'0'..=b'9']);
        if number(first)? != label || moves.is_empty() || !moves.iter().all(is_one_move) {
            return None;
        }
        write!(list, " {label}.").ok()?;
        moves.iter().try_for_each(|cell| write!(list, " {}", cell.text)).ok()?;
    }
    moves::read(&list, claims).ok()
}

/// The games if each row is a column and a row: in either order, from 0 or 1, and from the bottom or the top.
fn squares(rows: &[&[Word]], claims: &[Claim]) -> Vec<Reading> {
    let read = |column_at: usize, origin: usize, from_top: bool| {
        let mut game = Game::new();
        for row in rows {
            let index = |at| number(<&[Word; 2]>::try_from(*row).ok()?.get(at)?)?.checked_sub(origin);
            let lands: Row = game.play(*Column::ALL.get(index(column_at)?)?).ok()?.row;
            let height = if from_top { Row::ALL.len() - 1 - lands.index() } else { lands.index() };
            if height != index(1 - column_at)? {
                return None;
            }
        }
        moves::read(&game.to_string(), claims).ok()
    };
    let mut readings = Vec::new();
    for from_top in [false, true] {
        for (column_at, origin) in [(0, 1), (1, 1), (0, 0), (1, 0)] {
            readings.extend(read(column_at, origin, from_top));
        }
    }
    readings
}
