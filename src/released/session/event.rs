//! What goes into a session and what comes out.

use four_engine::Column;

use super::notice::{Notice, Topic};
use crate::model::sound::Sound;
use crate::released::protocol::{Reply, Request};
use crate::storage::first_version::{Entry, Ledger, Settings, Table};

#[derive(Clone, Debug)]
pub enum Event {
    /// The page has come to life with what storage held.
    Loaded {
        settings: Settings,
        table: Table,
    },
    /// The win count or the record changed, here or in another tab.
    LedgerRead(Ledger),

    NewGame,
    Drop(Column),
    Undo,
    Redo,
    Hint,
    Set(Settings),

    /// The fragment of the page's address.
    Link(String),
    Pasted(String),
    /// Goes back to the game that a link set aside.
    Unpark,

    Review,
    /// Reviews the game with this id from the record.
    ReviewEntry(u64),
    /// Steps through best play from the position in play.
    BestLine,
    Study(Step),

    Reply(Reply),
    WorkerFailed,
    RetryWorker,

    /// Whether the browser offers to install the game.
    Installable(bool),
    Notify(Notice),
    Dismiss(Topic),
}

/// A way to move about in a review or a best line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Back,
    Forward,
    /// To the position after so many moves, or to the last one.
    To(usize),
    /// Plays the best move on the board.
    Best,
    /// To just before the error in view, to play it again.
    TryAgain,
    NextError,
    /// Makes the position on the board the game in play.
    PlayOn,
    Close,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Replaces the worker's request; `None` lets it rest.
    Ask(Option<Request>),
    /// Ends a worker that cannot be trusted. The next request starts another.
    StopWorker,
    Record(Entry),
    SaveSettings(Settings),
    SaveTable(Table),
    Play(Sound),
}
