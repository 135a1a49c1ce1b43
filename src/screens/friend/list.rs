//! How many games by link are listed, whose friend is being named, and which deletion can be undone.

use serde::{Deserialize, Serialize};

use super::machine::give_name;
use crate::machine::action::ScreenAction;
use crate::machine::page_length::PageLength;
use crate::machine::screen::{KeptForTab, Screen};
use crate::machine::state::AppState;
use crate::model::people::friend::games::FriendGames;
use crate::model::people::friend::known::{Step, line_of};
use crate::model::people::friend::{changes, names};
use crate::text::t;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct FriendList {
    pub(super) finished: PageLength,
    /// The ids of the games that have been deleted here, the latest last.
    pub(super) deleted: Vec<u64>,
    /// The game whose friend is being named.
    #[serde(skip)]
    pub(super) naming: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FriendListAction {
    More,
    Delete(u64),
    UndoDelete,
    /// Opens or closes the field for the name of this game's friend.
    AskName(u64),
    Name(u64, String),
}

impl ScreenAction for FriendListAction {
    type Screen = FriendList;

    fn update(self, list: &mut FriendList, state: &mut AppState) {
        let games = FriendGames::of(&state.profile.facts);
        let game = |id| games.0.iter().find(|game| game.id() == id);
        match self {
            Self::More => list.finished.grow(),
            Self::Delete(id) => {
                if let Some(game) = game(id) {
                    changes::delete(game, &mut state.profile);
                    list.deleted.push(id);
                    state.announce(&t!("friends-deleted"));
                }
            }
            Self::UndoDelete => {
                if let Some(known) = list.deleted.pop().and_then(|id| line_of(state.profile.facts.get(id)?)) {
                    Step::Move(known.line).keep(&mut state.profile);
                }
            }
            Self::AskName(id) => list.naming = Some(id).filter(|_| list.naming != Some(id)),
            Self::Name(id, typed) => {
                if let Some(game) = game(id) {
                    give_name(&typed, state, |name, profile| names::name_friend(game, name, profile));
                }
            }
        }
    }
}

impl Screen for FriendList {}

impl KeptForTab for FriendList {}
