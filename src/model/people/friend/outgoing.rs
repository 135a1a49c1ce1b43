//! The links that the player makes of a game.

use super::games::{FriendGame, FriendGames};
use super::link::{FriendLink, GameBefore, Purpose};
use super::names::own_name;
use super::results::FriendResults;
use crate::model::game::series::GameKey;
use crate::model::game::tally::Ending;
use crate::model::record::facts::Facts;

impl FriendLink {
    /// The link that the player sends.
    pub(crate) fn for_friend(game: &FriendGame, facts: &Facts) -> Self {
        let was_ended_here = |last: &&FriendGame| {
            last.key == game.key.before() && last.can_be_sent() && last.ending().is_some()
        };
        let before = FriendGames::of(facts)
            .0
            .iter()
            .find(was_ended_here)
            .map(|last| GameBefore { line: last.line(), has_resigned: last.has_resigned(game.colour) });
        Self {
            purpose: Purpose::ForFriend,
            name: own_name(facts),
            before: before.filter(|_| game.line().played() <= 1),
            ..Self::for_page(game, facts)
        }
    }

    /// The link for the address bar, which opens the game as the player sees it in any browser.
    pub(crate) fn for_page(game: &FriendGame, facts: &Facts) -> Self {
        let (sender, purpose) = match (game.has_own_link(), game.is_sent) {
            (true, false) => (game.colour, Purpose::UnsentPage),
            (true, true) => (game.colour, Purpose::SentPage),
            (false, _) => (game.colour.other(), Purpose::ForFriend),
        };
        let is_earlier = |result: &(GameKey, Ending)| {
            result.0.series == game.key.series && result.0.round < game.key.round
        };
        Self {
            line: game.line(),
            sender,
            has_resigned: game.has_resigned(sender),
            purpose,
            name: String::new(),
            results: FriendResults::of(facts).iter().filter(is_earlier).collect(),
            before: None,
        }
    }
}
