//! How much of the puzzle history is listed, and the ways from it to a puzzle.

use four_engine::Theme;
use serde::{Deserialize, Serialize};

use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::page_length::PageLength;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::screen::{KeptForTab, Screen};
use crate::machine::state::AppState;
use crate::model::people::preferences::Choice;
use crate::model::training::puzzles::pack::Pack;
use crate::text::t;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct HistoryPage {
    pub(super) listed: PageLength,
    /// The puzzle that was opened last.
    pub(super) replayed: Option<u64>,
    #[serde(skip)]
    pub(super) is_back_from_puzzle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HistoryAction {
    ShowMore,
    Replay(u64),
    Practise(Theme),
}

impl ScreenAction for HistoryAction {
    type Screen = HistoryPage;

    fn update(self, page: &mut HistoryPage, state: &mut AppState) {
        match self {
            Self::ShowMore => page.listed.grow(),
            Self::Replay(id) => {
                if let Some(game) = state.pack.get(id).map(|puzzle| puzzle.game.clone()) {
                    page.replayed = Some(id);
                    state.go(Route::Puzzles(PuzzleSource::Shared(game)));
                }
            }
            Self::Practise(theme) => {
                state.profile.choose(Choice::PuzzleTheme(Some(theme)));
                state.go(Route::Puzzles(PuzzleSource::Rated));
            }
        }
    }
}

impl Screen for HistoryPage {
    fn advance(&mut self, state: &mut AppState) {
        if matches!(state.pack, Pack::Failed) {
            state.alerts.raise(AlertKind::Pack, t!("alert-pack"));
        }
    }
}

impl KeptForTab for HistoryPage {
    fn note_arrival(&mut self, from: Option<&Route>) {
        self.is_back_from_puzzle = matches!(from, Some(Route::Puzzles(PuzzleSource::Shared(_))));
    }
}
