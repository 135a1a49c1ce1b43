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
