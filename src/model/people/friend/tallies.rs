//! The player's tally with each friend.

use indexmap::IndexMap;

use super::games::FriendGame;
use super::known::seat;
use super::names::{friends_label, friends_name};
use super::results::FriendResults;
use crate::model::game::lineup::Colour;
use crate::model::game::series::GameKey;
use crate::model::game::tally::Tally;
use crate::model::people::identity::PersonKey;
use crate::model::record::facts::Facts;
use crate::text::t;
use crate::text::typed_name::folded;

/// Friends are told apart by name.
fn friend_key(key: GameKey, own: Colour, facts: &Facts) -> PersonKey {
    match friends_name(key, own, facts) {
        name if name.is_empty() => PersonKey::Series(key.series),
        name => PersonKey::Named(folded(&name)),
    }
}

/// The player's results against each friend, with that friend's label, the latest first. A game counts once the
/// player's side in it is known.
pub(crate) struct FriendTallies(IndexMap<PersonKey, (String, Tally)>);

impl FriendTallies {
    pub(crate) fn of(facts: &Facts) -> Self {
        let mut tallies = IndexMap::new();
        for (key, ending) in FriendResults::of(facts).iter().rev() {
            if let Some(own) = seat(key, facts) {
                let entry = tallies.entry(friend_key(key, own, facts));
                let (_, tally) = entry.or_insert_with(|| (friends_label(key, own, facts), Tally::default()));
                tally.count(ending.seen_by(own), true);
            }
        }
        Self(tallies)
    }

    pub(crate) fn against(&self, game: &FriendGame, facts: &Facts) -> Option<Tally> {
        Some(self.0.get(&friend_key(game.key, game.colour, facts))?.1)
    }

    /// A line for each friend.
    pub(crate) fn lines(&self) -> Vec<String> {
        let line = |(friend, tally): &(String, Tally)| {
            t!("friend-tally", friend = friend, wins = tally.wins, losses = tally.losses, draws = tally.draws)
        };
        self.0.values().map(line).collect()
    }
}
