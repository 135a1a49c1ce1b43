//! Games by link: the board of one, and the list of all.

mod board_view;
mod list;
mod list_view;
mod machine;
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
        Some(board_view::of(&self.shown, state))
    }

    fn advance(&mut self, state: &mut AppState) {
        self.follow_facts(state);
    }

    fn tap(&mut self, tap: Tap, state: &mut AppState) {
        self.drop_disc(tap.column, state);
    }

    fn share(&self, state: &AppState) -> Option<SharedLink> {
        self.shown.has_own_link().then(|| board_view::message(&self.shown, state))
    }

    fn note_shared(&mut self, fragment: &str, state: &mut AppState) {
        if let Some(Ok(link)) = FriendLink::find(fragment) {
            changes::note_sent(&link, &mut state.profile);
        }
    }
}
