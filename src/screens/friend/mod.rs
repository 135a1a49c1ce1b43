//! Games by link: the board of one, and the list of all.

mod board_view;
mod buttons;
mod list;
mod list_view;
mod machine;
mod message;
mod paste;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::list::{FriendList, FriendListAction};
pub(crate) use self::list_view::FriendsScreen;
pub(crate) use self::machine::{FriendAction, FriendBoard};
pub(crate) use self::view::FriendScreen;
use crate::machine::board::Tap;
use crate::machine::board_view::BoardView;
use crate::machine::command::SharedLink;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::people::friend::changes;
use crate::model::people::friend::link::FriendLink;

impl Screen for FriendBoard {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        Some(board_view::of(self, state))
    }

    fn advance(&mut self, state: &mut AppState) {
        self.follow_facts(state);
    }

    fn tap(&mut self, tap: Tap, state: &mut AppState) {
        self.drop_disc(tap.column, state);
    }

    fn has_binding_moves(&mut self, _: &AppState) -> bool {
        true
    }

    fn resign(&mut self, state: &mut AppState) {
        if self.is_as_seen(state) {
            changes::resign(&self.shown, &mut state.profile);
        }
    }

    fn share(&self, state: &AppState) -> Option<SharedLink> {
        (self.shown.can_be_sent() && !self.asks_whose()).then(|| message::of(&self.shown, state))
    }

    fn note_shared(&mut self, text: &str, state: &mut AppState) {
        if let Some(Ok(link)) = FriendLink::find(text) {
            changes::note_sent(&link, &mut state.profile);
        }
    }
}
