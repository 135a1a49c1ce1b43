//! Every input that the app handles.

use super::late::ScreenOpener;
use super::screen_list::AnyScreenAction;
use crate::machine::action::{Action, ViewAction};
use crate::machine::event::DeviceEvent;

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// The player has done something that any screen can offer.
    Action(Action),
    /// The player has done something that only one screen offers.
    Screen(AnyScreenAction),
    Device(DeviceEvent),
    /// The answer to `Command::LoadScreens`, with `None` if the download failed.
    ScreensLoaded(Option<ScreenOpener>),
}

impl Input {
    pub(super) fn is_from_player(&self) -> bool {
        matches!(self, Self::Action(_) | Self::Screen(_))
    }
}

impl From<Action> for Input {
    fn from(action: Action) -> Self {
        Self::Action(action)
    }
}

impl From<DeviceEvent> for Input {
    fn from(event: DeviceEvent) -> Self {
        Self::Device(event)
    }
}

impl<A: Into<AnyScreenAction>> From<ViewAction<A>> for Input {
    fn from(action: ViewAction<A>) -> Self {
        match action {
            ViewAction::App(action) => Self::Action(action),
            ViewAction::Screen(action) => Self::Screen(action.into()),
        }
    }
}

/// Why the board changes, which decides how much is heard and said of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChangeCause {
    PlayerActed,
    /// The page is loading, has heard from another tab, or is changing its language.
    CatchingUp,
    Other,
}

impl ChangeCause {
    pub(super) fn of(input: &Input) -> Self {
        match input {
            // `PlayerActed` would dismiss all replies, but dismissing one alert must leave the others.
            // A field that is copied from must stay until the browser has its text.
            Input::Action(Action::Dismiss(_) | Action::Copied(_)) => Self::Other,
            // Asking about the board is no answer to a question on it.
            Input::Action(Action::Describe(_)) => Self::Other,
            Input::Action(_) | Input::Screen(_) => Self::PlayerActed,
            Input::Device(DeviceEvent::Refresh | DeviceEvent::LanguageChanged) | Input::ScreensLoaded(_) => {
                Self::CatchingUp
            }
            Input::Device(_) => Self::Other,
        }
    }
}
