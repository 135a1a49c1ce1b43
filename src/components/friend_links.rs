//! The controls that lead to games by link, which several screens offer.

use super::control::Control;
use crate::machine::route::{FriendAddress, Route};
use crate::model::people::friend::games::FriendGames;
use crate::model::record::facts::Facts;
use crate::text::t;

pub(crate) fn new_friend_game<A>() -> Control<A> {
    Control::link("new-friend-game", t!("friend-title"), Route::Friend(FriendAddress::New))
}

pub(crate) fn friends_link<A>() -> Control<A> {
    Control::link("friends", t!("friends-title"), Route::Friends)
}

/// One link for all the games in which it is up to the player. It opens the game itself if there is only one.
pub(crate) fn waiting_games<A>(facts: &Facts) -> Option<Control<A>> {
    let games = FriendGames::of(facts);
    let mut waiting = games.0.iter().filter(|game| game.waits_for_player());
    let (first, count) = (waiting.next()?, 1 + waiting.count());
    let route = if count == 1 { first.route() } else { Route::Friends };
    Some(Control::link("waiting", t!("friends-waiting", count = count), route))
}
