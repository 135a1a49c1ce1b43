//! Which games are listed, and which deletions can be undone.

use serde::{Deserialize, Serialize};

use super::filter::GameFilter;
use crate::machine::action::ScreenAction;
use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, ExportedFile};
use crate::machine::page_length::PageLength;
use crate::machine::request::{ImportQuestion, StorageReply, StorageRequest};
use crate::machine::results::set_aside;
use crate::machine::route::Route;
use crate::machine::screen::{KeptForTab, Screen};
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::people::game_copies;
use crate::model::people::pair_scores::PairScore;
use crate::model::record::reviewed_game::ReviewedGame;
use crate::model::training::saved_studies::{StudyOffer, restore};
use crate::model::training::study::title;
use crate::text::t;

/// This many of the latest deletions can be undone.
const DISCARDS_KEPT: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct RecordPage {
    pub(super) filter: GameFilter,
    pub(super) past_games: PageLength,
    pub(super) unfinished_games: PageLength,
    /// The game whose review was opened last.
    pub(super) reviewed: Option<u64>,
    /// Unfinished games that this tab has deleted, the latest last.
    #[serde(default)]
    pub(super) deleted_games: Vec<OpenGame>,
    #[serde(skip)]
    pub(super) is_asking_to_reset: bool,
    #[serde(skip)]
    pub(super) is_back_from_review: bool,
    #[serde(skip)]
    pub replies: StorageReplies,
}

/// What storage has answered since the screen opened. [`StorageReply`] describes each.
#[derive(Clone, Default)]
pub(crate) struct StorageReplies {
    pub import_question: Option<ImportQuestion>,
    pub study_offers: Vec<StudyOffer>,
    pub can_undo_import: bool,
    pub old_record: Option<ExportedFile>,
    pub other_pairs: Vec<PairScore>,
}

impl RecordPage {
    pub(crate) fn new(state: &mut AppState) -> Self {
        let mut page = Self::default();
        page.refresh(state);
        page
    }
}

impl Screen for RecordPage {
    fn refresh(&mut self, state: &mut AppState) {
        state.request(StorageRequest::ReadPairScores);
        state.request(StorageRequest::ReadLastImport);
    }

    fn receive(&mut self, reply: StorageReply) {
        match reply {
            StorageReply::ImportQuestion(question) => {
                (self.replies.import_question, self.is_asking_to_reset) = (question, false);
            }
            StorageReply::CanUndoImport(can_undo) => self.replies.can_undo_import = can_undo,
            StorageReply::StudyOffers(offers) => self.replies.study_offers = offers,
            // After a second Reset, the copy worth having is still the first.
            StorageReply::OldRecord(file) => _ = self.replies.old_record.get_or_insert(file),
            StorageReply::Ratings(_) => {}
            StorageReply::OtherPairs(pairs) => self.replies.other_pairs = pairs,
        }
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
    /// Restores a study that an import has offered back. The id is that of the study's deletion.
    RestoreStudy(u64),
    /// Asks the question that comes before Reset, or for false withdraws it.
    AskToReset(bool),
    Reset,
    /// Exports what Reset has just wiped.
    SaveOldRecord,
}

impl ScreenAction for RecordAction {
    type Screen = RecordPage;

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
                let Some(game) = state.profile.game(id).cloned() else { return };
                if state.profile.current == Some(id) {
                    set_aside(state);
                }
                game_copies::delete(&game, &mut state.profile);
                page.deleted_games.push(game);
                page.deleted_games.drain(..page.deleted_games.len().saturating_sub(DISCARDS_KEPT));
            }
            Self::UndoDiscard => {
                if let Some(game) = page.deleted_games.pop() {
                    game_copies::restore(game, &mut state.profile);
                }
            }
            Self::AskToReset(asks) => page.is_asking_to_reset = asks,
            Self::Reset => {
                if std::mem::take(&mut page.is_asking_to_reset) {
                    state.request(StorageRequest::Reset);
                }
            }
            Self::SaveOldRecord => {
                if let Some(file) = page.replies.old_record.clone() {
                    state.command(Command::Download(file));
                }
            }
            Self::RestoreStudy(deletion) => {
                if let Some(place) =
                    page.replies.study_offers.iter().position(|offer| offer.deletion == deletion)
                {
                    let offer = page.replies.study_offers.remove(place);
                    restore(&offer, &mut state.profile);
                    state
                        .alerts
                        .raise(AlertKind::Record, t!("study-restored", title = title(&offer.study.name)));
                }
            }
        }
    }
}

impl KeptForTab for RecordPage {
    fn note_arrival(&mut self, from: Option<&Route>) {
        self.is_back_from_review = matches!(from, Some(Route::Review(_)));
    }
}
