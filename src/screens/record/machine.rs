//! How much of the record is listed, and which deletions can be undone.

use crate::model::action::ScreenAction;
use crate::model::context::Context;
use crate::model::open_game::OpenGame;

const FIRST_PAST_GAMES: usize = 20;

pub(crate) struct RecordPage {
    /// So many of the latest games are listed.
    pub past_games: usize,
    /// Unfinished games that were deleted since the page was loaded, the latest last.
    pub discarded: Vec<OpenGame>,
}

impl Default for RecordPage {
    fn default() -> Self {
        Self { past_games: FIRST_PAST_GAMES, discarded: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RecordAction {
    ShowMore,
    /// Drops the unfinished game with this id.
    Discard(u64),
    UndoDiscard,
}

impl ScreenAction for RecordAction {
    type Machine = RecordPage;

    fn update(self, page: &mut RecordPage, cx: &mut Context) {
        match self {
            Self::ShowMore => page.past_games = page.past_games.saturating_mul(2),
            Self::Discard(id) => {
                page.discarded.extend(cx.profile.game(id).cloned());
                cx.profile.forget(id);
            }
            Self::UndoDiscard => {
                if let Some(game) = page.discarded.pop() {
                    cx.profile.keep(game);
                }
            }
        }
    }
}
