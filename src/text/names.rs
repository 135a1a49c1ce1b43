//! What the engine's things are called in the player's language.

use four_engine::{Cell, Level, LineName, Theme};

use super::t;

pub(crate) fn level(level: Level) -> String {
    t!("level-name", level = level)
}

pub(crate) fn theme(theme: Theme) -> String {
    t!("theme-name", theme = theme.name())
}

/// The name of an opening line, such as "Wing 3".
pub(crate) fn line(line: LineName) -> String {
    t!("opening-name", family = t!("family-name", family = line.family.name()), number = line.number)
}

/// The name of a square, such as "column 5, row 2".
pub(crate) fn square(cell: Cell) -> String {
    t!("square", column = cell.column, row = cell.row)
}
