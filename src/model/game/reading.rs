//! Reads the moves of a link with the engine's reader, and puts the reader's errors into words.

use four_engine::{Game, GridError, IllegalMove, ReadError, TextError, read_text};

use super::tree::MAX_MOVES;
use crate::text::{names, t};

/// Reads the moves in a link, which may have words after it.
pub(crate) fn linked_game(moves: &str) -> Result<Game, TextError> {
    read_text(&format!("#moves={moves}")).map(|reading| reading.game)
}

pub(crate) fn cause(error: &TextError) -> String {
    match error {
        TextError::Read(error) => read_cause(error),
        TextError::TwoReadings { first, second } => {
            t!("read-two-readings", first = first.to_string(), second = second.to_string())
        }
        TextError::Brackets { number } => t!("read-brackets", number = number),
        TextError::Variation(error) => t!("read-variation", cause = read_cause(error)),
        TextError::TooManyMoves => t!("study-too-large", limit = MAX_MOVES),
        TextError::Caption => t!("read-caption"),
    }
}

fn read_cause(error: &ReadError) -> String {
    match *error {
        ReadError::TooLong => t!("read-too-long"),
        ReadError::NotAColumn { number, symbol } => {
            let is_visible = symbol.is_ascii_graphic() || symbol.is_alphanumeric();
            let symbol = if is_visible { symbol.to_string() } else { format!("U+{:04X}", u32::from(symbol)) };
            t!("read-not-a-column", number = number, symbol = symbol)
        }
        ReadError::Illegal { number, cause: IllegalMove::ColumnFull(column) } => {
            t!("read-full", number = number, column = column)
        }
        ReadError::Illegal { number, cause: IllegalMove::GameOver } => t!("read-over", number = number),
        ReadError::WrongRow { number, written, lands } => {
            t!("read-wrong-row", number = number, written = written, row = lands.row)
        }
        ReadError::Mixed { number } | ReadError::Score { number, .. } => t!("read-mixed", number = number),
        ReadError::Numbering { number } => t!("read-numbering", number = number),
        ReadError::Ambiguous { .. } => t!("read-ambiguous"),
        ReadError::DiagramRow { .. } | ReadError::DiagramHeight { .. } => t!("read-diagram"),
        ReadError::Grid(error) => grid_cause(error),
        ReadError::NoMoves => t!("read-no-moves"),
    }
}

pub(crate) fn grid_cause(error: GridError) -> String {
    match error {
        GridError::Floating(cell) => t!("grid-floating", square = names::square(cell)),
        GridError::Counts { first, second } => t!("grid-counts", first = first, second = second),
        GridError::AlreadyWon(_) => t!("grid-won"),
        GridError::Overlap(_) | GridError::NoOrder => t!("grid-no-order"),
        GridError::BudgetUsedUp => t!("grid-search-stopped"),
    }
}
