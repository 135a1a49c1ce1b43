//! What the device reports to the app.

use super::alerts::AlertKind;
use super::command::Timer;
use super::device::OfflineState;
use crate::model::game::query::Finding;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeviceEvent {
    /// The fragment of the page's address, at the start and whenever it changes.
    Address(String),
    /// Storage or the clock may have changed, or the page is about to go.
    Refresh,

    /// Another catalogue is in use, so all text must be produced again.
    LanguageChanged,
    /// A finding for the job with this id.
    Found(u32, Finding),
    WorkerFailed,
    /// Whether the worker has its opening book.
    Book(bool),
    Elapsed(Timer),
    /// The puzzle pack, or `None` if it could not be fetched.
    Pack(Option<Vec<u8>>),

    /// The link with this fragment has gone to the share sheet or the clipboard.
    Shared(String),
    Installable(bool),
    /// The browser has refused to keep storage, and is one that erases it.
    ErasesStorage,
    Offline(OfflineState),
    Alert(AlertKind, String),
}
