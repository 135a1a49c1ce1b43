//! How the games by link have ended.

use std::sync::Arc;

use indexmap::IndexMap;

use super::known::Step;
use super::link::FriendLink;
use crate::model::game::lineup::Colour;
use crate::model::game::series::GameKey;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::people::profile::Profile;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;

/// How a result is known, the weakest way first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A link to a later game has said so.
    Hearsay,
    Resignation,
    Board,
}

/// How resignations end a game for blue. Two that have crossed on the way make a draw.
pub(super) fn ending_by_resignation(resigned: [bool; 2]) -> Option<Ending> {
    match resigned {
        [false, false] => None,
        [true, false] => Some(Ending::Loss),
        [false, true] => Some(Ending::Win),
        [true, true] => Some(Ending::Draw),
    }
}

/// The ending for blue of each game whose last link has been sent or received, oldest first. Deleted games are among
/// them.
pub(super) struct FriendResults(IndexMap<GameKey, (Evidence, Ending)>);

impl FriendResults {
    pub(super) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (GameKey, Ending)> {
        self.0.iter().map(|(&key, &(_, ending))| (key, ending))
    }

    /// The ending of a game whose last link has not been seen here.
    pub(super) fn hearsay(&self, key: GameKey) -> Option<Ending> {
        Some(self.0.get(&key).filter(|known| known.0 == Evidence::Hearsay)?.1)
    }

    /// Of two contradictory boards, the first counts.
    fn derive(facts: &Facts) -> Self {
        let mut results = IndexMap::<GameKey, (Evidence, Ending)>::new();
        for fact in facts.iter() {
            let (key, evidence, ending) = if let FactKind::FriendLine(known) = &fact.kind
                && known.delivery.is_sent
            {
                let (key, game) = (known.line.key, known.line.game());
                (key, Evidence::Board, game.and_then(|game| Ending::of(game.position(), key.lineup().blue)))
            } else if let FactKind::FriendResignation(resignation) = &fact.kind {
                let delivery = |colour| Step::Resignation(resignation.game, colour).delivery(facts);
                let resigned = Colour::ALL.map(|colour| delivery(colour).is_some_and(|known| known.is_sent));
                (resignation.game, Evidence::Resignation, ending_by_resignation(resigned))
            } else if let FactKind::FriendResult { game, ending } = fact.kind {
                (game, Evidence::Hearsay, Some(ending))
            } else {
                continue;
            };
            if let Some(ending) = ending.filter(|_| results.get(&key).is_none_or(|known| known.0 < evidence))
            {
                results.insert(key, (evidence, ending));
            }
        }
        Self(results)
    }
}

/// Keeps the link's word for the games of its series that this browser has not seen end.
pub(super) fn take_results(link: &FriendLink, profile: &mut Profile) {
    let known = FriendResults::of(&profile.facts);
    for &(game, ending) in link.results.iter().filter(|result| !known.0.contains_key(&result.0)) {
        let id = derived_id(&[b'T'.into(), game.series, game.round.into()]);
        profile.add_fact(id, FactKind::FriendResult { game, ending });
    }
}
