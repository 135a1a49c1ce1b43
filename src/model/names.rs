//! What the engine's things are called in the player's language.

use four_engine::{Cell, Level, LineName, Theme};

use super::preferences::{Appearance, Choice, Starter};
use crate::text::t;

pub(crate) fn level(level: Level) -> String {
    t!("level-name", level = level)
}

pub(crate) fn theme(theme: Theme) -> String {
    t!("theme-name", theme = theme.name())
}

/// "Wing 3".
pub(crate) fn line(line: LineName) -> String {
    t!("opening-name", family = t!("family-name", family = line.family.name()), number = line.number)
}

/// "column 5, row 2".
pub(crate) fn square(cell: Cell) -> String {
    t!("square", column = cell.column, row = cell.row)
}

/// A choice as a list of them shows it. A switch has no words of its own.
pub(crate) fn choice(choice: Choice) -> String {
    match choice {
        Choice::Opponent(chosen) => t!("level-name", level = chosen),
        Choice::Starter(Starter::Player) => t!("starter-player"),
        Choice::Starter(Starter::Computer) => t!("starter-computer"),
        Choice::Starter(Starter::Turns) => t!("starter-turns"),
        Choice::Appearance(Appearance::System) => t!("theme-system"),
        Choice::Appearance(Appearance::Light) => t!("theme-light"),
        Choice::Appearance(Appearance::Dark) => t!("theme-dark"),
        Choice::Language(language) => {
            language.map_or_else(|| t!("language-browser"), |known| known.name.into())
        }
        Choice::PuzzleTheme(chosen) => chosen.map_or_else(|| t!("puzzles-any-theme"), theme),
        Choice::PuzzleDifficulty(_) => t!("difficulty-name", kind = choice.name()),
        Choice::HidesRating(_)
        | Choice::TwoPlayers(_)
        | Choice::Verdicts(_)
        | Choice::Threats(_)
        | Choice::Sound(_)
        | Choice::Vibration(_)
        | Choice::NumberKeys(_)
        | Choice::QuietAnalysis(_) => String::new(),
    }
}
