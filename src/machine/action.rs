//! What a player can do.

use four_engine::Column;

use super::alerts::AlertKind;
use super::board::Tap;
use super::command::DeviceCommand;
use super::game_in_play::GameAction;
use super::request::StorageRequest;
use super::route::Route;
use super::state::AppState;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;

/// The actions that any screen can offer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Tap(Tap),
    /// The second half of a double tap on this column, which drops nothing.
    RefuseTap(Column),
    Step(TreeStep),
    Hint,
    Choose(Choice),
    Game(GameAction),
    AskToResign,
    Resign,
    /// Answers the question on the board with a no. So does any other action.
    Decline,

    /// Has a screen reader tell of the board. It changes nothing.
    Describe(Topic),
    /// Opens or closes the detail behind the coach's sentence.
    Why,
    /// Shows or hides the buttons that are seldom needed.
    More,
    /// Goes to the next part of the day's practice, or to Play if none is left.
    Today,
    OpenExample,
    CloseExample,
    /// Opens what is on the board in analysis.
    Analyse,
    /// Starts a practice game from what is on the board.
    PlayOn,
    Share,
    /// The player has copied this text out of a field.
    Copied(String),
    Go(Route),
    OpenSettings,
    CloseSettings,
    /// Shows an alert that says why typed text was refused.
    Refuse(AlertKind, String),
    Dismiss(AlertKind),
    /// Tries again what an alert says has failed.
    Retry(AlertKind),
    Request(StorageRequest),
    /// Passes a command on to the device.
    Device(DeviceCommand),
}

/// What a player who cannot see the board can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    LastMoves,
    Board,
    /// The bottom row, and at each repeat the next one up.
    NextRow,
    /// The lines through the square where a disc would land in this column.
    Lines(Column),
    /// What the coach says and draws.
    Coach,
}

/// The actions that only one screen has. They are an enum in its folder.
pub(crate) trait ScreenAction {
    type Screen;

    fn update(self, screen: &mut Self::Screen, state: &mut AppState);
}

/// The action type of a screen that has no actions of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAction {}

/// What a view can send, if its screen's own actions are `A`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ViewAction<A> {
    App(Action),
    Screen(A),
}

impl<A> From<Action> for ViewAction<A> {
    fn from(action: Action) -> Self {
        Self::App(action)
    }
}

impl<A: ScreenAction> From<A> for ViewAction<A> {
    fn from(action: A) -> Self {
        Self::Screen(action)
    }
}
