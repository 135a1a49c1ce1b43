//! Games by link: the board of one, and the list of all.

mod list;
mod list_view;
mod machine;
mod paste;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::list::FriendList;
pub(crate) use self::list_view::FriendsScreen;
#[cfg(test)]
pub(crate) use self::machine::FriendAction;
pub(crate) use self::machine::FriendBoard;
pub(crate) use self::view::FriendScreen;
use crate::model::board::Tap;
use crate::model::command::SharedLink;
use crate::model::context::Context;
use crate::model::friend::changes;
use crate::model::friend::link::FriendLink;
use crate::model::screen::Screen;
use crate::model::stage::Stage;

impl Screen for FriendBoard {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        Some(stage::of(&self.shown, cx))
    }

    fn advance(&mut self, cx: &mut Context) {
        self.follow_facts(cx);
    }

    fn tap(&mut self, tap: Tap, cx: &mut Context) {
        self.drop_disc(tap.column, cx);
    }

    fn share(&self, cx: &Context) -> Option<SharedLink> {
        self.shown.has_own_link().then(|| stage::message(&self.shown, cx))
    }

    fn note_shared(&mut self, fragment: &str, cx: &mut Context) {
        if let Some(Ok(link)) = FriendLink::find(fragment) {
            changes::note_sent(&link, &mut cx.profile);
        }
    }
}
