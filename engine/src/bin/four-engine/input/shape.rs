//! What a line looks like. A diagram is known by its shape, so one that cannot be read still stays whole.

use four_engine::{Column, Game, TextError, read_game, read_text};

const WIDTH: usize = Column::ALL.len();
/// No line of a diagram is longer.
const MAX_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// `1234567` or `a b c d e f g`, which are games too.
    Labels,
    /// A line of a frame, or a row of empty cells that looks like one.
    Rule,
    Row,
    /// Seven cells that are also moves, such as `1 2 1 1 2 2 1`.
    RowOrMoves,
    /// A line such as `X to move`.
    Caption,
    /// A line such as `Board:`.
    Title,
    /// A line that is not a game. Among the rows of a board, it counts as a damaged row.
    Unreadable,
    Other,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let line = line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}');
        if line.is_empty() {
            Self::Blank
        } else if line.len() > MAX_BYTES {
            Self::Other
        } else if is_labels(line) {
            Self::Labels
        } else if line.chars().count() >= WIDTH && line.chars().all(is_rule) {
            let is_empty_row = line.chars().all(|symbol| is_bar(symbol) || symbol.is_whitespace());
            if is_empty_row { Self::Row } else { Self::Rule }
        } else if let Some(shape) = row(line) {
            shape
        } else if line.parse::<Game>().is_ok() || read_game(line).is_ok() {
            Self::Other
        } else if is_row_of_words(line) {
            Self::Row
        } else if is_caption(line) {
            Self::Caption
        } else if line.ends_with(':') {
            Self::Title
        } else {
            Self::Unreadable
        }
    }
}

pub fn is_labels(line: &str) -> bool {
    let labels: String = line.chars().filter(|symbol| symbol.is_alphanumeric()).collect();
    ["1234567", "0123456", "abcdefg", "１２３４５６７"].iter().any(|known| labels.eq_ignore_ascii_case(known))
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║')
}

fn is_rule(symbol: char) -> bool {
    symbol.is_whitespace() || "-=_+|:/\\~".contains(symbol) || ('\u{2500}'..='\u{259f}').contains(&symbol)
}

/// A row is about seven symbols of no more than four kinds, or as many places between bars or brackets.
fn row(line: &str) -> Option<Shape> {
    let is_between =
        |symbol: char| symbol.is_whitespace() || is_bar(symbol) || "[](),;'\"\u{fe0f}".contains(symbol);
    // This strips what numpy prints around the cells, as in `array([[0., 0.` and `1]], dtype=int8)`.
    let inside = line.split_once("([").map_or(line, |(_, rest)| rest);
    let inside = inside.split_once("]]").map_or(inside, |(row, _)| row);
    let is_numbers = inside.contains('0') || inside.contains("-1") || inside.matches("1.").count() > 1;
    let inside =
        if is_numbers { inside.replace(".0", "").replace(['.', '-'], "") } else { inside.to_owned() };
    let mut cells: Vec<_> = inside.chars().filter(|&symbol| !is_between(symbol)).collect();
    let places = line
        .matches(is_bar)
        .count()
        .max(line.matches(['[', '(']).count())
        .max(line.matches('\'').count() / 2);
    let is_framed = line.matches(is_bar).count() == 2 && line.ends_with(is_bar);
    let is_open = is_framed || (WIDTH - 1..=WIDTH + 2).contains(&places);
    // A row may have its number before or after it.
    if cells.first().is_some_and(char::is_ascii_digit) && (cells.len() > WIDTH || is_open) {
        cells.remove(0);
    }
    if cells.last().is_some_and(char::is_ascii_digit) && cells.len() > WIDTH {
        cells.pop();
    }
    let mut kinds = cells.clone();
    kinds.sort_unstable();
    kinds.dedup();
    let most_kinds = if line.chars().all(char::is_alphabetic) { 3 } else { 4 };
    let is_row = (is_open || cells.len() >= WIDTH - 1)
        && cells.len() <= WIDTH + 1
        && kinds.len() <= most_kinds
        && !kinds.iter().any(|kind| ('3'..='9').contains(kind));
    let is_moves =
        || kinds.iter().all(|&kind| Column::from_char(kind).is_some()) && !is_open || read_game(line).is_ok();
    is_row.then(|| if is_moves() { Shape::RowOrMoves } else { Shape::Row })
}

/// Seven cells of no more than three kinds, such as `None`, `:red_circle:` or `0.0e+00`.
fn is_row_of_words(line: &str) -> bool {
    let is_between = |symbol: char| symbol.is_whitespace() || is_bar(symbol) || "[](),;:".contains(symbol);
    let mut cells: Vec<_> = line.split(is_between).filter(|cell| !cell.is_empty()).collect();
    let is_row = cells.len() == WIDTH && cells.iter().any(|cell| cell.parse::<i8>().is_err());
    cells.sort_unstable();
    cells.dedup();
    is_row && cells.len() <= 3
}

/// The library knows the words of captions. So a line is a caption if it can follow moves without adding any.
fn is_caption(line: &str) -> bool {
    line.contains(char::is_alphabetic)
        && line.contains([' ', ':'])
        && match read_text(&format!("44 {line}")) {
            Ok(reading) => reading.game.to_string() == "44",
            Err(error) => error == TextError::Caption,
        }
}
