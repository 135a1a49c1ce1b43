//! What the engine's things are called in the player's language.

use four_engine::{Cell, Level, Theme};

use super::facts::Origin;
use crate::text::t;

pub(crate) fn level(level: Level) -> String {
    t!("level-name", level = level)
}

pub(crate) fn theme(theme: Theme) -> String {
    t!("theme-name", theme = theme.name())
}

/// "column 5, row 2".
pub(crate) fn square(cell: Cell) -> String {
    t!("square", column = cell.column, row = cell.row)
}

/// The player's own games need no name.
pub(crate) fn origin(origin: Origin) -> Option<String> {
    match origin {
        Origin::Own => None,
        Origin::Shared => Some(t!("origin-shared")),
        Origin::Practice => Some(t!("origin-practice")),
    }
}
