//! The values that version 1 stored and exported.

use four_engine::{Game, Level};
use serde::{Deserialize, Serialize};

use crate::model::game::round::Round;
use crate::model::game::tally::{Ending, Tally};
use crate::model::people::preferences::{Choice, Starter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Microseconds since 1970 at the first move, the last three digits random.
    pub id: u64,
    pub level: Level,
    pub result: Ending,
    pub assisted: bool,
    pub computer_started: bool,
    pub moves: Game,
}

/// The last 500 games, and totals of the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Oldest first.
    pub(crate) games: Vec<Entry>,
    /// For each level, the totals of the games that have left the list. `older_until` is the greatest id among them.
    pub(crate) older: [Tally; 6],
    pub(crate) older_until: u64,
    pub(crate) best_streak: u32,
}

impl Record {
    pub(crate) fn listed_wins(&self) -> u32 {
        self.games.iter().filter(|entry| entry.result == Ending::Win).count() as u32
    }
}

/// The win count and the record. The count may hold wins that the record does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger {
    pub wins: u32,
    pub record: Record,
}

/// The game on the board, and those that the player can go back to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// `None` before the first game.
    pub current: Option<Round>,
    pub(crate) parked: Vec<Round>,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) struct Settings {
    pub level: Level,
    pub starter: Starter,
    pub two_players: bool,
    /// Every column's verdict stays on show.
    pub verdicts: bool,
    pub sound: bool,
}

impl Settings {
    pub(crate) fn choices(self) -> [Choice; 5] {
        [
            Choice::Opponent(self.level.into()),
            Choice::Starter(self.starter),
            Choice::TwoPlayers(self.two_players),
            Choice::Verdicts(self.verdicts),
            Choice::Sound(self.sound),
        ]
    }
}

/// The export file.
#[derive(Serialize, Deserialize)]
pub(crate) struct Backup {
    pub app: String,
    pub wins: u32,
    pub record: Record,
}
