//! Where an action leads, and what it hands to the screen there.

use super::route::Route;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::study::OpenStudy;

/// A screen to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Route(Route),
    /// Analyse, with this study on its board.
    Study(OpenStudy),
    /// The review of this game, starting with another try at the move that lost it.
    SecondTry(ReviewedGame),
}

impl Destination {
    pub(crate) fn route(&self) -> Route {
        match self {
            Self::Route(route) => route.clone(),
            Self::Study(_) => Route::Analyse,
            Self::SecondTry(game) => Route::Review(game.clone()),
        }
    }
}

impl From<Route> for Destination {
    fn from(route: Route) -> Self {
        Self::Route(route)
    }
}

pub(crate) enum Navigation {
    /// Adds an entry to the browser's history, as a link does.
    Go(Destination),
    /// Replaces the browser's address, and shows a sentence that says why.
    Redirect(Destination, String),
    /// Goes back in the browser's history if that leads to this route, and otherwise replaces the address. Either way,
    /// Back will not return to the screen that is left.
    Return(Route),
    /// The screen stays as it is, under another address.
    Rename(Route),
    /// Opens the screen on show afresh, because its address now means something else.
    Reopen,
    /// Follows an address that the player has pasted.
    Address(String),
}
