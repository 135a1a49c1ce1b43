//! How much of the puzzle history is listed, and the ways from it to a puzzle.

use four_engine::Theme;
use serde::{Deserialize, Serialize};

use crate::model::action::ScreenAction;
use crate::model::alerts::Subject;
use crate::model::context::Context;
use crate::model::page_length::PageLength;
use crate::model::preferences::Choice;
use crate::model::puzzles::pack::Pack;
use crate::model::route::{PuzzleSource, Route};
use crate::model::screen::{KeptForTab, Screen};
use crate::text::t;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct HistoryPage {
    pub(super) listed: PageLength,
    /// The puzzle that was opened last.
    pub(super) replayed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HistoryAction {
    ShowMore,
    Replay(u64),
    Practise(Theme),
}

impl ScreenAction for HistoryAction {
    type Machine = HistoryPage;

    fn update(self, page: &mut HistoryPage, cx: &mut Context) {
        match self {
            Self::ShowMore => page.listed.grow(),
            Self::Replay(id) => {
                if let Some(game) = cx.pack.get(id).map(|puzzle| puzzle.game.clone()) {
                    page.replayed = Some(id);
                    cx.go(Route::Puzzles(PuzzleSource::Shared(game)));
                }
            }
            Self::Practise(theme) => {
                cx.profile.choose(Choice::PuzzleTheme(Some(theme)));
                cx.go(Route::Puzzles(PuzzleSource::Rated));
            }
        }
    }
}

impl Screen for HistoryPage {
    fn advance(&mut self, cx: &mut Context) {
        if matches!(cx.pack, Pack::Failed) {
            cx.alerts.raise(Subject::Pack, t!("alert-pack"));
        }
    }
}

impl KeptForTab for HistoryPage {}
