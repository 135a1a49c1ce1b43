//! The controls that lead to games by link, which several screens offer.

use super::control::Control;
use crate::machine::route::{FriendAddress, Route};
use crate::model::game::tally::Ending;
use crate::model::people::friend::games::{FriendGame, LinkPhase};
use crate::model::people::friend::names::friends_label;
use crate::model::record::facts::Facts;
use crate::text::t;

pub(crate) fn new_friend_game<A>() -> Control<A> {
    Control::link("new-friend-game", t!("friend-title"), Route::Friend(FriendAddress::New))
}

pub(crate) fn friends_link<A>() -> Control<A> {
    Control::link("friends", t!("friends-title"), Route::Friends)
}

/// A link to one game, which also says whose turn it is or how the game ended.
pub(crate) fn friend_game_link<A>(game: &FriendGame, facts: &Facts) -> Control<A> {
    let turn = match (game.phase(), game.ending()) {
        (LinkPhase::YourTurn, _) => "turn",
        (LinkPhase::ToSend, _) => "send",
        (LinkPhase::Waiting, _) => "wait",
        (LinkPhase::Over, Some(Ending::Win)) => "win",
        (LinkPhase::Over, Some(Ending::Loss)) => "loss",
        (LinkPhase::Over, _) => "draw",
    };
    let details = [t!("friend-state", kind = turn), t!("move-count", moves = game.game.len())];
    let details = details.into_iter().chain(game.is_disputed.then(|| t!("friend-two-ways")));
    Control::link(game.id(), friends_label(game, facts), game.route())
        .picture(game.game.position(), game.lineup())
        .detail(details.collect::<Vec<_>>().join(" · "))
        .class_if("waits", game.waits_for_player())
}
