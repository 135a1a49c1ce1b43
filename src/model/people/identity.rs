//! Matches the people in a game to the players of this device. A person is known by their id, since names change and
//! two people can have the same one.

use std::collections::HashMap;

use super::player_list::{KeyPrefix, LocalPlayer};
use super::profile::Profile;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::pairing::Pairing;
use crate::model::game::person::{MAX_NAME_CODE_POINTS, Person};
use crate::model::id::derived_id;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;
use crate::text::typed_name::{isolated, shortened};

/// Identifies a person in a score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PersonKey {
    Local(KeyPrefix),
    /// A player who is not on this device, by their [`main_id`].
    Absent(u64),
    /// A guest or a friend, by their folded name.
    Named(String),
    /// A friend with no name is known only through a game by link and its rematches.
    Series(u64),
    Guest,
}

/// For each id that has one, a lower id of the same person.
struct LowerIds(HashMap<u64, u64>);

impl LowerIds {
    fn derive(facts: &Facts) -> Self {
        let mut lower = Self(HashMap::new());
        for fact in facts.iter() {
            if let FactKind::SamePerson(ids) = fact.kind {
                let [one, other] = ids.map(|id| lower.lowest(id));
                lower.0.extend((one != other).then_some((one.max(other), one.min(other))));
            }
        }
        lower
    }

    fn lowest(&self, mut id: u64) -> u64 {
        while let Some(&lower) = self.0.get(&id) {
            id = lower;
        }
        id
    }
}

/// A person who was added on two devices has two ids. This is the same for both.
pub(crate) fn main_id(id: u64, facts: &Facts) -> u64 {
    facts.derived(LowerIds::derive).lowest(id)
}

/// The id and the kind of the fact that says that these two ids are one person's.
pub(crate) fn same_person(mut ids: [u64; 2]) -> (u64, FactKind) {
    ids.sort_unstable();
    (derived_id(&[b'='.into(), ids[0], ids[1]]), FactKind::SamePerson(ids))
}

impl Person {
    /// How a player of this device is recorded in a game in the record of `owner`.
    pub(crate) fn seated(player: &LocalPlayer, owner: &LocalPlayer) -> Self {
        if player.key_prefix == owner.key_prefix {
            Self::new(Self::OWNER, String::new())
        } else {
            Self::new(player.person.id, player.label())
        }
    }

    /// The player of this device that this person is, if any.
    pub(crate) fn local<'a>(&self, Profile { players, facts, .. }: &'a Profile) -> Option<&'a LocalPlayer> {
        match self.id {
            Self::GUEST => None,
            Self::OWNER => Some(&players.owner),
            id => (players.others().find(|player| player.person.id == id)).or_else(|| {
                players.others().find(|player| main_id(player.person.id, facts) == main_id(id, facts))
            }),
        }
    }

    /// `None` for a guest with no name.
    pub(crate) fn label(&self, profile: &Profile) -> Option<String> {
        let given = || Some(shortened(&self.name, MAX_NAME_CODE_POINTS)).filter(|name| !name.is_empty());
        self.local(profile).map(LocalPlayer::label).or_else(given)
    }
}

impl Pairing {
    /// Gives `lineup` the names of these people. A guest with no name goes by their colour.
    pub(crate) fn naming(&self, lineup: Lineup, profile: &Profile) -> Lineup {
        let name = |colour: Colour| self.people[colour as usize].label(profile).map(|label| isolated(&label));
        Colour::ALL.into_iter().fold(lineup, |lineup, colour| lineup.naming(colour, name(colour)))
    }

    /// The name of this colour's player, for use in a sentence.
    pub(crate) fn name(&self, colour: Colour, profile: &Profile) -> String {
        self.naming(Lineup::new(false, None), profile).player(colour).label()
    }

    /// This pairing from `profile`, as it is to be stored in the record of `reader`.
    pub(crate) fn as_seen_by(&self, reader: &LocalPlayer, profile: &Profile) -> Self {
        let seen =
            |person: Person| person.local(profile).map_or(person, |player| Person::seated(player, reader));
        Self { people: self.people.clone().map(seen), ..*self }
    }
}
