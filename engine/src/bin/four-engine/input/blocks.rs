//! Which lines of standard input make one position: a diagram, a program's list or a numbered list.

use four_engine::{ReadError, Row, TextError, read_text};

use super::lookahead::Lookahead;
use super::shape::Shape;

const HEIGHT: usize = Row::ALL.len();
/// This is enough for a board that is printed one cell a line.
const MAX_LINES: usize = 64;

#[derive(Default)]
pub struct Blocks {
    /// Whether a diagram has just ended without column labels. If they follow, they are not read as a game.
    awaits_labels: bool,
}

impl Blocks {
    /// How many of the next lines make one position; 0 if the next belongs to one that has been answered.
    pub fn length(&mut self, input: &mut Lookahead) -> usize {
        let first = shape(input, 0);
        if self.awaits_labels && matches!(first, Shape::Labels | Shape::Rule) && diagram(input).is_none() {
            self.awaits_labels = first == Shape::Rule;
            return 0;
        }
        let list = bracketed(input);
        let diagram = diagram(input).filter(|&length| list.is_none_or(|list| length >= list));
        self.awaits_labels = diagram.is_some_and(|length| shape(input, length - 1) != Shape::Labels);
        diagram.or(list).or_else(|| numbered(input)).unwrap_or(1)
    }
}

fn shape(input: &mut Lookahead, index: usize) -> Shape {
    input.peek(index).map_or(Shape::Other, Shape::of)
}

/// The length of a diagram with its frame, labels and captions.
fn diagram(input: &mut Lookahead) -> Option<usize> {
    let start = heading(input)?;
    let has_caption_above = (0..start).any(|at| shape(input, at) == Shape::Caption);
    let mut end = rows(input, start)?;
    let spacing = usize::from(shape(input, end.saturating_sub(2)) == Shape::Blank);
    let mut has_labels = false;
    let below = end..end + HEIGHT;
    for at in below {
        match shape(input, at) {
            Shape::Labels if !has_labels && at <= end + spacing => has_labels = true,
            Shape::Rule if end == at && !starts_rows(input, at + 1) && !adds_row(input, at) => {}
            // A caption between two diagrams belongs to this one, unless this one already has a caption above.
            Shape::Caption if (end == at && !has_caption_above) || !starts_rows(input, at + 1) => {}
            Shape::Blank => continue,
            _ => break,
        }
        end = at + 1;
    }
    Some(end)
}

/// The length of what stands above a diagram's first row or rule.
fn heading(input: &mut Lookahead) -> Option<usize> {
    let mut has_labels = false;
    for at in 0..HEIGHT {
        match shape(input, at) {
            Shape::Row | Shape::RowOrMoves | Shape::Rule => return Some(at),
            // If the board below is one row short, this line is its damaged first row.
            Shape::Unreadable if is_one_row_short(input, at + 1) => return Some(at + 1),
            Shape::Labels if !has_labels => has_labels = true,
            Shape::Caption | Shape::Title => {}
            Shape::Blank if at > 0 && !has_labels => {}
            _ => break,
        }
    }
    None
}

/// Whether a line that looks like a rule is a row of empty cells, which starts the next board.
fn adds_row(input: &Lookahead, at: usize) -> bool {
    height(&input.text(at + 1)) > height(&input.text(at))
}

fn is_one_row_short(input: &mut Lookahead, start: usize) -> bool {
    shape(input, start) == Shape::Row
        && rows(input, start).is_some_and(|end| {
            (start..end).filter(|&at| matches!(shape(input, at), Shape::Row | Shape::RowOrMoves)).count()
                == HEIGHT - 1
        })
}

fn starts_rows(input: &mut Lookahead, start: usize) -> bool {
    let first = (start..start + 3)
        .map(|at| shape(input, at))
        .find(|shape| !matches!(shape, Shape::Labels | Shape::Rule));
    first == Some(Shape::Row)
}

/// Where the rows from `start` end, with the rules among them.
fn rows(input: &mut Lookahead, start: usize) -> Option<usize> {
    // Lines of moves are rows only if six of them make a board.
    let is_doubtful = shape(input, start) == Shape::RowOrMoves;
    let mut is_double_spaced = false;
    let (mut end, mut rows, mut lines) = (start, 0, 0);
    let mut first_board = None;
    for at in start..MAX_LINES {
        // A board that has begun is waited for, however slowly it is typed.
        if !is_doubtful && rows > 0 && lines < HEIGHT {
            input.wait_for(at);
        }
        match shape(input, at) {
            Shape::Row => rows += 1,
            Shape::Unreadable | Shape::Caption
                if lines < HEIGHT && (rows > 1 || (rows > 0 && starts_rows(input, at + 1))) =>
            {
                rows += 1
            }
            Shape::RowOrMoves if first_board.is_none() && (rows > 0 || is_doubtful) => {}
            Shape::RowOrMoves if first_board.is_none() && shape(input, at + 1) == Shape::RowOrMoves => {}
            Shape::Rule => {}
            Shape::Blank if at == end && lines < HEIGHT && (lines == 1 || is_double_spaced) => {
                is_double_spaced = true;
                continue;
            }
            _ => break,
        }
        (end, lines) = (at + 1, lines + 1);
        if first_board.is_none() && lines >= HEIGHT && height(&input.text(end)) == Some(HEIGHT) {
            first_board = Some((end, rows));
        }
        match first_board {
            // Boards may follow each other without a gap, but a seventh row alone is a fault.
            Some((board_end, board_rows)) if rows >= board_rows + HEIGHT => return Some(board_end),
            Some((board_end, _)) if is_doubtful => return Some(board_end),
            None if is_doubtful && lines == HEIGHT => break,
            _ => {}
        }
    }
    if let Some((board_end, board_rows)) = first_board {
        let text = input.text(end);
        let is_several = height(&text).is_some_and(|rows| rows > HEIGHT && rows.is_multiple_of(HEIGHT));
        let has_moves = shape(input, end) == Shape::RowOrMoves && rows > board_rows;
        return Some(if is_several || has_moves { board_end } else { end });
    }
    let is_diagram = rows > 0 && if is_doubtful { lines == HEIGHT } else { end > 1 };
    is_diagram.then_some(end)
}

/// How many rows the reader finds, if it can tell.
fn height(text: &str) -> Option<usize> {
    match read_text(text) {
        Err(TextError::Read(ReadError::DiagramHeight { rows })) => Some(rows),
        Ok(_) | Err(TextError::Caption | TextError::TwoReadings { .. }) => Some(HEIGHT),
        // Six games that use only columns 1 and 2 look like a board of numbers, but are not one.
        Err(TextError::Read(ReadError::Grid(_))) => {
            text.contains(|symbol| !"12 ,\n".contains(symbol)).then_some(HEIGHT)
        }
        Err(_) => None,
    }
}

/// The length of a program's list that closes on a later line.
fn bracketed(input: &mut Lookahead) -> Option<usize> {
    let (mut opened, mut closed) = (0, 0);
    for at in 0..MAX_LINES {
        let line = input.peek(at).filter(|line| !line.trim().is_empty())?;
        opened += line.matches('[').count();
        closed += line.matches(']').count();
        if closed >= opened {
            return (at > 0).then_some(at + 1);
        }
    }
    None
}

/// The length of a numbered list that continues over several lines.
fn numbered(input: &mut Lookahead) -> Option<usize> {
    let first = input.peek(0)?.trim_start_matches([' ', '\t', '\u{feff}']).to_owned();
    if first.starts_with("1.") || first.starts_with("1)") {
        let goes_on = |line: &str| {
            let line = line.trim_start();
            let rest = line.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
            let starts_anew = line.starts_with("1)") || (line.starts_with("1.") && !line.starts_with("1.."));
            rest.len() < line.len() && rest.len() > 1 && rest.starts_with(['.', ')', '…']) && !starts_anew
        };
        return (1..MAX_LINES).find(|&at| !input.peek(at).is_some_and(goes_on));
    }
    // `1 4 4` over `2 5 3` may be one game, so the lines are not answered as two.
    let is_row = |line: &str, at: usize| {
        let cells: Vec<_> = line.split([' ', '\t', ',', ';']).filter(|cell| !cell.is_empty()).collect();
        let sizes = if at == 0 { 3..=3 } else { 2..=3 };
        let is_move = |cell: &&str| matches!(cell.as_bytes(), [_] | [b'A'..=b'z', _]);
        sizes.contains(&cells.len()) && cells[0].parse() == Ok(at + 1) && cells[1..].iter().all(is_move)
    };
    if is_row(&first, 0) {
        (1..MAX_LINES).find(|&at| !input.peek(at).is_some_and(|line| is_row(line, at)))
    } else {
        None
    }
}
