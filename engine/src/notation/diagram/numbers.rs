//! A board as a program holds it: 0 for an empty cell, and 1 and 2, or 1 and -1, for the discs.

use super::{Board, HEIGHT, Layout, WIDTH, check_rows};
use crate::notation::caption::Colour;
use crate::{Position, ReadError};

/// A list of moves that uses only 0, 1 and 2 cannot be longer than this.
const MOST_MOVES: usize = 3 * HEIGHT;

#[derive(Clone, Copy)]
struct Digit {
    value: i8,
    /// Which line or inner list it stands in.
    group: usize,
}

pub fn read(text: &str) -> Option<Result<Board, ReadError>> {
    let digits = without_labels(digits(text));
    let zeros = digits.iter().filter(|digit| digit.value == 0).count();
    let are_cells = digits.iter().all(|digit| (-1..=2).contains(&digit.value));
    // No game has seven moves in one column, so many zeros mean a board.
    let is_board = (are_cells && digits.len() == Position::CELLS)
        || (digits.len() > MOST_MOVES && ((are_cells && zeros > 0) || zeros > HEIGHT + digits.len() / 4));
    is_board.then(|| board(&digits))
}

fn board(digits: &[Digit]) -> Result<Board, ReadError> {
    let groups: Vec<_> = digits.chunk_by(|one, next| one.group == next.group).map(<[_]>::len).collect();
    let is_by_columns = groups == [HEIGHT; WIDTH];
    // A pretty-printed list has one cell a line, so its lines are not rows.
    if !is_by_columns && groups.len() != digits.len() {
        groups
            .iter()
            .try_fold(0, |start, length| check_rows(start, start + length).map(|()| start + length))?;
    }
    let second = if digits.iter().any(|digit| digit.value == -1) { -1 } else { 2 };
    let content = |(index, digit): (usize, &Digit)| match digit.value {
        0 => Ok(None),
        1 => Ok(Some(Colour::Red)),
        value if value == second => Ok(Some(Colour::Yellow)),
        _ => Err(ReadError::DiagramRow { row: index / WIDTH + 1 }),
    };
    let cells = digits.iter().enumerate().map(content).collect::<Result<_, _>>()?;
    if is_by_columns {
        Board::new(cells, &[Layout::ColumnsUpwards, Layout::ColumnsDownwards])
    } else {
        Board::new(cells, &[Layout::TopRowFirst, Layout::BottomRowFirst])
    }
}

/// Every digit but those of words, such as `int8`, and the zeros of `1.0` and `1.0e+00`.
fn digits(text: &str) -> Vec<Digit> {
    let bytes = text.as_bytes();
    let mut digits = Vec::new();
    let (mut at, mut group, mut depth) = (0, 0, 0usize);
    while let Some(&byte) = bytes.get(at) {
        let run =
            |from: usize, is_in: fn(&u8) -> bool| bytes[from..].iter().take_while(|byte| is_in(byte)).count();
        let before = &bytes[..at];
        at += 1;
        match byte {
            b'0'..=b'9' => {
                // The dashes of `0-1-2` and of a frame are no signs.
                let is_negative =
                    matches!(before, [b'-'] | [.., b' ' | b'\n' | b',' | b';' | b'[' | b'|', b'-']);
                let value = (byte - b'0') as i8;
                digits.push(Digit { value: if is_negative { -value } else { value }, group });
                if bytes.get(at) == Some(&b'.') {
                    at += 1 + run(at + 1, |&byte| byte == b'0');
                }
                if matches!(bytes[at..], [b'e' | b'E', b'+', b'0', b'0', ..]) {
                    at += "e+00".len();
                }
            }
            b'a'..=b'z' | b'A'..=b'Z' => {
                at += run(at, u8::is_ascii_alphanumeric);
                group += 1;
            }
            b'[' => depth += 1,
            b']' => (depth, group) = (depth.saturating_sub(1), group + 1),
            // numpy wraps a long list wherever its line is full.
            b'\n' if depth > 0 => {}
            b'\n' | b'/' => group += 1,
            _ => {}
        }
    }
    digits
}

/// Drops the columns' numbers, above or below, and the rows' numbers.
fn without_labels(mut digits: Vec<Digit>) -> Vec<Digit> {
    let counts_up =
        |values: &[i8]| matches!(values[0], 0 | 1) && values.windows(2).all(|pair| pair[1] == pair[0] + 1);
    let are_labels =
        |digits: &[Digit]| counts_up(&digits.iter().map(|digit| digit.value).collect::<Vec<_>>());
    if digits.len() > Position::CELLS && are_labels(&digits[..WIDTH]) {
        digits.drain(..WIDTH);
    }
    if digits.len() > Position::CELLS && are_labels(&digits[digits.len() - WIDTH..]) {
        digits.truncate(digits.len() - WIDTH);
    }
    if digits.len() == Position::CELLS + HEIGHT {
        let mut labels: Vec<_> = digits.iter().step_by(WIDTH + 1).map(|digit| digit.value).collect();
        if labels[0] > 1 {
            labels.reverse();
        }
        if counts_up(&labels) {
            return digits.chunks(WIDTH + 1).flat_map(|row| &row[1..]).copied().collect();
        }
    }
    digits
}
