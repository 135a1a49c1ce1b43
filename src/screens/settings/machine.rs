//! Whether the sheet is open, and what that has added to the browser's history.

use crate::machine::command::Command;
use crate::machine::route::SETTINGS_FRAGMENT;
use crate::machine::state::AppState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sheet {
    Closed,
    /// The sheet is open and has added an entry to the history, so closing it goes back.
    Pushed,
    /// The browser has been asked to go back.
    Closing,
    /// The sheet was opened by its address, so closing it replaces that address.
    Addressed,
}

impl Sheet {
    pub(crate) fn open(&mut self, state: &mut AppState) {
        if *self == Self::Closed {
            *self = Self::Pushed;
            state.command(Command::PushAddress(SETTINGS_FRAGMENT.into()));
        }
    }

    pub(crate) fn open_by_address(&mut self) {
        if *self == Self::Closed {
            *self = Self::Addressed;
        }
    }

    pub(crate) fn close(&mut self, state: &mut AppState) {
        let (sheet, command) = match self {
            Self::Pushed => (Self::Closing, Command::GoBack),
            Self::Addressed => (Self::Closed, Command::ReplaceAddress(state.route.fragment())),
            Self::Closed | Self::Closing => return,
        };
        *self = sheet;
        state.command(command);
    }
}
