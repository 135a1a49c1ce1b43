//! How many games by link are listed, and which deletion can be undone.

use serde::{Deserialize, Serialize};

use crate::model::action::ScreenAction;
use crate::model::context::Context;
use crate::model::friend::changes;
use crate::model::friend::games::{FriendGames, line_of};
use crate::model::page_length::PageLength;
use crate::model::screen::{KeptForTab, Screen};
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
    type Machine = FriendList;

    fn update(self, list: &mut FriendList, cx: &mut Context) {
        match self {
            Self::More => list.finished.grow(),
            Self::Delete(id) => {
                if let Some(game) = FriendGames::of(&cx.profile.facts).0.iter().find(|game| game.id() == id) {
                    changes::delete(game, &mut cx.profile);
                    list.deleted.push(id);
                    cx.announce(&t!("friends-deleted"));
                }
            }
            Self::UndoDelete => {
                if let Some(line) = list.deleted.pop().and_then(|id| line_of(cx.profile.facts.get(id)?)) {
                    changes::keep(line.game, line.moves, &mut cx.profile);
                }
            }
        }
    }
}

impl Screen for FriendList {}

impl KeptForTab for FriendList {}
