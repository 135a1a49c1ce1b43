//! What a player can do.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;

use super::alerts::AlertKind;
use super::board::Tap;
use super::command::DeviceCommand;
use super::game_in_play::GameAction;
use super::request::StorageRequest;
use super::route::Route;
use super::state::AppState;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Tap(Tap),
    Step(TreeStep),
    Hint,
    Choose(Choice),
    Game(GameAction),
    /// One of a screen's own. It does nothing unless that screen is on show.
    Screen(AnyScreenAction),
    /// Opens or closes the detail behind the coach's sentence.
    Why,
    OpenExample,
    CloseExample,
    /// Opens what is on the board in analysis.
    Analyse,
    /// Starts a practice game from what is on the board.
    PlayOn,
    Share,
    Go(Route),
    OpenSettings,
    CloseSettings,
    /// Says why what was typed is not taken.
    Refuse(AlertKind, String),
    Dismiss(AlertKind),
    /// Tries again what an alert says has failed.
    Retry(AlertKind),
    Request(StorageRequest),
    /// Passes a command on to the device.
    Device(DeviceCommand),
}

/// The actions that only one screen has. They are an enum in its folder, so nothing else lists them.
pub(crate) trait ScreenAction: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Machine: Any;

    fn update(self, machine: &mut Self::Machine, state: &mut AppState);
}

impl<A: ScreenAction> From<A> for Action {
    fn from(action: A) -> Self {
        Self::Screen(AnyScreenAction(Arc::new(action)))
    }
}

/// A [`ScreenAction`] of any screen.
#[derive(Clone, Debug)]
pub(crate) struct AnyScreenAction(Arc<dyn ErasedAction>);

impl AnyScreenAction {
    pub(crate) fn update(&self, machine: &mut dyn Any, state: &mut AppState) {
        self.0.update_if_ours(machine, state);
    }
}

impl PartialEq for AnyScreenAction {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

trait ErasedAction: Any + Debug + Send + Sync {
    fn update_if_ours(&self, machine: &mut dyn Any, state: &mut AppState);
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<A: ScreenAction> ErasedAction for A {
    fn update_if_ours(&self, machine: &mut dyn Any, state: &mut AppState) {
        if let Some(machine) = machine.downcast_mut() {
            self.clone().update(machine, state);
        }
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
