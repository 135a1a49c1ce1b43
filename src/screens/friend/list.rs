//! How many games by link are listed, and which deletion can be undone.

use serde::{Deserialize, Serialize};

use crate::machine::action::ScreenAction;
use crate::machine::page_length::PageLength;
use crate::machine::screen::{KeptForTab, Screen};
use crate::machine::state::AppState;
use crate::model::people::friend::changes;
use crate::model::people::friend::games::{FriendGames, line_of};
use crate::text::t;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct FriendList {
    pub(super) finished: PageLength,
    /// The ids of the games that have been deleted here, the latest last.
    pub(super) deleted: Vec<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FriendListAction {
    More,
    Delete(u64),
    UndoDelete,
}

impl ScreenAction for FriendListAction {
    type Screen = FriendList;

    fn update(self, list: &mut FriendList, state: &mut AppState) {
        match self {
            Self::More => list.finished.grow(),
            Self::Delete(id) => {
                if let Some(game) =
                    FriendGames::of(&state.profile.facts).0.iter().find(|game| game.id() == id)
                {
                    changes::delete(game, &mut state.profile);
                    list.deleted.push(id);
                    state.announce(&t!("friends-deleted"));
                }
            }
            Self::UndoDelete => {
                if let Some(line) = list.deleted.pop().and_then(|id| line_of(state.profile.facts.get(id)?)) {
                    changes::keep(line.game, line.moves, &mut state.profile);
                }
            }
        }
    }
}

impl Screen for FriendList {}

impl KeptForTab for FriendList {}
