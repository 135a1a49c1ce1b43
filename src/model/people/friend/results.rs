//! How the games by link have ended, and the tally with each friend.

use std::sync::Arc;

use indexmap::IndexMap;

use super::games::{FriendGame, ending_by_resignation};
use super::known::{Step, seat};
use super::link::FriendLink;
use super::names::{friends_label, friends_name};
use crate::model::game::lineup::Colour;
use crate::model::game::series::GameKey;
use crate::model::game::tally::{Ending, Tally};
use crate::model::id::derived_id;
use crate::model::people::identity::PersonKey;
use crate::model::people::profile::Profile;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;
use crate::text::t;
use crate::text::typed_name::folded;

/// The ending for blue of each game whose last link has been sent or received, oldest first. Deleted games are among
/// them.
pub(super) struct Results(pub IndexMap<GameKey, Ending>);

impl Results {
    pub(super) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    /// The board is the best evidence and a link's word the weakest. Of two contradictory boards, the first counts.
    fn derive(facts: &Facts) -> Self {
        let mut results = IndexMap::<GameKey, (u8, Ending)>::new();
        for fact in facts.iter() {
            let (key, weight, ending) = match &fact.kind {
                FactKind::FriendLine(known) if known.delivery.is_sent => {
                    let (key, game) = (known.line.key, known.line.game());
                    (key, 2, game.and_then(|game| Ending::of(game.position(), key.lineup().blue)))
                }
                FactKind::FriendResignation(resignation) => {
                    let delivery = |colour| Step::Resignation(resignation.game, colour).delivery(facts);
                    let resigned =
                        Colour::ALL.map(|colour| delivery(colour).is_some_and(|known| known.is_sent));
                    (resignation.game, 1, ending_by_resignation(resigned))
                }
                &FactKind::FriendResult { game, ending } => (game, 0, Some(ending)),
                _ => continue,
            };
            if let Some(ending) = ending.filter(|_| results.get(&key).is_none_or(|known| known.0 < weight)) {
                results.insert(key, (weight, ending));
            }
        }
        Self(results.into_iter().map(|(key, (_, ending))| (key, ending)).collect())
    }
}

/// Keeps the link's word for the games of its series that this browser has not seen end.
pub(super) fn take_results(link: &FriendLink, profile: &mut Profile) {
    let known = Results::of(&profile.facts);
    for &(game, ending) in link.results.iter().filter(|result| !known.0.contains_key(&result.0)) {
        let id = derived_id(&[b'T'.into(), game.series, game.round.into()]);
        profile.add_fact(id, FactKind::FriendResult { game, ending });
    }
}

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
        for (&key, ending) in Results::of(facts).0.iter().rev() {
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
