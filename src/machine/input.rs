//! All that goes into the app: what the player does, and what the device reports.

use super::action::Action;
use super::alerts::AlertKind;
use super::command::Timer;
use super::state::OfflineState;
use crate::model::game::query::Finding;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Player(Action),
    Device(DeviceEvent),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DeviceEvent {
    /// The fragment of the page's address, at the start and whenever it changes.
    Address(String),
    /// Storage or the clock may have changed, or the page is about to go.
    Refresh,
    /// The answer to `Command::AfterFrame`.
    FrameDrawn,
    /// Another catalogue is in use, so all must be worded again.
    LanguageChanged,
    /// For the job with this id.
    Found(u32, Finding),
    WorkerFailed,
    /// Whether the worker has its opening book.
    Book(bool),
    Elapsed(Timer),
    /// The puzzle pack, or `None` if it could not be fetched.
    Pack(Option<Vec<u8>>),
    /// The answer to `Command::LoadScreens`, whether or not they came.
    ScreensAnswered,
    /// The link with this fragment has gone to the share sheet or the clipboard, or is there to be copied.
    Shared(String),
    Installable(bool),
    Offline(OfflineState),
    Alert(AlertKind, String),
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Player(action)
    }
}

impl From<DeviceEvent> for Input {
    fn from(event: DeviceEvent) -> Self {
        Self::Device(event)
    }
}
