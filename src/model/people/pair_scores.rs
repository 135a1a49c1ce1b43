//! Each pair's lifetime score at this device.

use indexmap::IndexMap;

use super::identity::{PersonKey, main_id};
use super::player_list::KeyPrefix;
use super::profile::Profile;
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::Person;
use crate::model::game::tally::Tally;
use crate::text::t;
use crate::text::typed_name::{folded, isolated};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PairScore {
    rivals: [PersonKey; 2],
    /// The two names, for use in a sentence.
    pub names: [String; 2],
    /// The results from the point of view of the first of the two.
    pub tally: Tally,
    /// In how many of the games one of them had a helper.
    pub helped: u32,
}

impl PairScore {
    /// The scores of the pairs that include the profile's owner or are two guests, the most recently played first.
    pub(crate) fn all(profile: &Profile) -> Vec<Self> {
        let (facts, nameless) = (&profile.facts, Pairing::default());
        let identify = |person: &Person| match (person.local(profile), person.label(profile)) {
            (Some(player), _) => (PersonKey::Local(player.key_prefix), player.name()),
            (None, Some(name)) if person.is_guest() => (PersonKey::Named(folded(&name)), isolated(&name)),
            (None, Some(name)) => (PersonKey::Absent(main_id(person.id, facts)), isolated(&name)),
            (None, None) => (PersonKey::Guest, t!("duel-guest")),
        };
        let mut pairs = IndexMap::<[PersonKey; 2], Self>::new();
        for (_, game) in
            facts.games().rev().filter(|(_, game)| game.rival.is_human() && game.origin == Origin::Own)
        {
            let pairing = game.rival.pairing().unwrap_or(&nameless);
            if pairing.is_between_others() {
                continue;
            }
            let [blue, yellow] = pairing.people.each_ref().map(identify);
            let ([first, second], ending) = if blue.0 <= yellow.0 {
                ([blue, yellow], game.ending)
            } else {
                ([yellow, blue], game.ending.seen_by(Colour::Yellow))
            };
            let rivals = [first.0, second.0];
            let are_nameless = rivals[0] == PersonKey::Guest;
            let names = if are_nameless {
                Colour::ALL.map(|colour| Who::Colour(colour).label())
            } else {
                [first.1, second.1]
            };
            let pair = pairs.entry(rivals.clone()).or_insert(Self {
                rivals,
                names,
                tally: Tally::default(),
                helped: 0,
            });
            pair.helped += u32::from(pairing.handicap.is_some());
            pair.tally.count(ending, true);
        }
        pairs.into_values().collect()
    }

    pub(crate) fn has(&self, key_prefix: KeyPrefix) -> bool {
        self.rivals.contains(&PersonKey::Local(key_prefix))
    }

    pub(crate) fn is_same_pair(&self, other: &Self) -> bool {
        self.rivals == other.rivals
    }
}
