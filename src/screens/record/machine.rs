//! Which games are listed, and which deletions can be undone.

use serde::{Deserialize, Serialize};

use super::filter::GameFilter;
use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::command::Command;
use crate::machine::page_length::PageLength;
use crate::machine::request::StorageRequest;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::saved_studies::restore;
use crate::model::training::study::title;
use crate::text::t;

/// So many of the latest deletions can be undone.
const DISCARDS_KEPT: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RecordPage {
    pub(super) filter: GameFilter,
    pub(super) past_games: PageLength,
    pub(super) unfinished_games: PageLength,
    /// The game whose review was opened last.
    pub(super) reviewed: Option<u64>,
    /// Unfinished games that this tab has deleted, the latest last.
    pub(super) discarded: Vec<OpenGame>,
}

impl RecordPage {
    pub(crate) fn new(state: &mut AppState) -> Self {
        state.requests.extend(state.profile.players.is_shared().then_some(StorageRequest::ReadPairScores));
        Self::default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordAction {
    FilterOpponent(String),
    FilterResult(String),
    MorePastGames,
    MoreUnfinishedGames,
    Review(u64),
    /// Drops the unfinished game with this id.
    Discard(u64),
    UndoDiscard,
    /// Takes up the import's offer of the study that this deletion removed.
    RestoreStudy(u64),
    /// Exports what Reset has just wiped.
    SaveOldRecord,
}

impl ScreenAction for RecordAction {
    type Machine = RecordPage;

    fn update(self, page: &mut RecordPage, state: &mut AppState) {
        match self {
            Self::FilterOpponent(name) => page.filter.opponent = name,
            Self::FilterResult(name) => page.filter.result = name,
            Self::MorePastGames => page.past_games.grow(),
            Self::MoreUnfinishedGames => page.unfinished_games.grow(),
            Self::Review(id) => {
                if let Some(game) = ReviewedGame::of_result(id, &state.profile.facts) {
                    page.reviewed = Some(id);
                    state.go(Route::Review(game));
                }
            }
            Self::Discard(id) => {
                page.discarded.extend(state.profile.game(id).cloned());
                page.discarded.drain(..page.discarded.len().saturating_sub(DISCARDS_KEPT));
                state.profile.forget(id);
            }
            Self::UndoDiscard => {
                if let Some(game) = page.discarded.pop().and_then(|game| state.profile.news_of(game)) {
                    state.profile.keep(game);
                }
            }
            Self::SaveOldRecord => {
                state.commands.extend(state.replies.old_record.clone().map(Command::Download))
            }
            Self::RestoreStudy(deletion) => {
                if let Some(place) =
                    state.replies.study_offers.iter().position(|offer| offer.deletion == deletion)
                {
                    let offer = state.replies.study_offers.remove(place);
                    restore(&offer, &mut state.profile);
                    state
                        .alerts
                        .raise(AlertKind::Record, t!("study-restored", title = title(&offer.study.name)));
                }
            }
        }
    }
}
