//! Each pair's lifetime score at this device.

use indexmap::IndexMap;

use super::facts::game_result::Origin;
use super::household::Locker;
use super::lineup::{Colour, Who};
use super::pairing::{Contestant, Pairing};
use super::profile::Profile;
use super::tally::{Ending, Tally};
use super::typed_name::{folded, isolated};
use crate::text::t;

/// What tells one contestant from another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Rival {
    Member(Locker),
    /// A guest, or a player who is no longer here.
    Named(String),
    Guest,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PairScore {
    rivals: [Rival; 2],
    /// In a sentence.
    pub names: [String; 2],
    /// For the first of them.
    pub tally: Tally,
}

impl PairScore {
    /// The pairs that the profile's owner is in, and those of two guests. The latest is first.
    pub(crate) fn all(profile: &Profile) -> Vec<Self> {
        let (facts, household, nameless) = (&profile.facts, &profile.household, Pairing::default());
        let identify =
            |contestant: &Contestant| match (contestant.member(household), contestant.label(household)) {
                (Some(member), _) => (Rival::Member(member.locker), member.name()),
                (None, Some(name)) => (Rival::Named(folded(&name)), isolated(&name)),
                (None, None) => (Rival::Guest, t!("duel-guest")),
            };
        let mut pairs = IndexMap::<[Rival; 2], Self>::new();
        for (id, game) in
            facts.games().rev().filter(|(_, game)| game.two_players && game.origin == Origin::Own)
        {
            let pairing = facts.pairing(id).unwrap_or(&nameless);
            if pairing.is_between_others() {
                continue;
            }
            let [blue, yellow] = pairing.contestants.each_ref().map(identify);
            let ([first, second], ending) = if blue.0 <= yellow.0 {
                ([blue, yellow], game.ending)
            } else {
                ([yellow, blue], opposite(game.ending))
            };
            let rivals = [first.0, second.0];
            let are_nameless = rivals[0] == Rival::Guest;
            let names = if are_nameless {
                Colour::ALL.map(|colour| Who::Colour(colour).label())
            } else {
                [first.1, second.1]
            };
            let pair = pairs.entry(rivals.clone()).or_insert(Self { rivals, names, tally: Tally::default() });
            pair.tally.count(ending, true);
        }
        pairs.into_values().collect()
    }

    pub(crate) fn has(&self, locker: Locker) -> bool {
        self.rivals.contains(&Rival::Member(locker))
    }

    pub(crate) fn is_same_pair(&self, other: &Self) -> bool {
        self.rivals == other.rivals
    }
}

fn opposite(ending: Ending) -> Ending {
    match ending {
        Ending::Win => Ending::Loss,
        Ending::Draw => Ending::Draw,
        Ending::Loss => Ending::Win,
    }
}
