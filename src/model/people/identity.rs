//! Matches the people in a game to the players of this device. A record may have come from another device, and names
//! change.

use super::player_list::{KeyPrefix, LocalPlayer, PlayerList};
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::pairing::Pairing;
use crate::model::game::person::{MAX_NAME_CODE_POINTS, Person};
use crate::text::typed_name::{isolated, shortened};

/// Identifies a person in a score.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PersonKey {
    Local(KeyPrefix),
    /// A guest, a friend, or a player who is no longer here, by their folded name.
    Named(String),
    /// A friend with no name is known only through a game by link and its rematches.
    Series(u64),
    Guest,
}

impl Person {
    /// How a player of this device is recorded in a game in the owner's record.
    pub(crate) fn seated(player: &LocalPlayer, players: &PlayerList) -> Self {
        if player.key_prefix == players.owner.key_prefix {
            Self::new(Self::OWNER, String::new())
        } else {
            Self::new(player.person.id, player.label())
        }
    }

    /// The player of this device that this person is, if any. A record from another device may match only by name.
    pub(crate) fn local<'a>(&self, players: &'a PlayerList) -> Option<&'a LocalPlayer> {
        match self.id {
            Self::GUEST => None,
            Self::OWNER => Some(&players.owner),
            id => (players.others().find(|player| player.person.id == id))
                .or_else(|| players.others().find(|player| player.person.name == self.name)),
        }
    }

    /// `None` for a guest with no name.
    pub(crate) fn label(&self, players: &PlayerList) -> Option<String> {
        let given = || Some(shortened(&self.name, MAX_NAME_CODE_POINTS)).filter(|name| !name.is_empty());
        self.local(players).map(LocalPlayer::label).or_else(given)
    }
}

impl Pairing {
    /// The name of this colour's player, for use in a sentence. A guest with no name goes by their colour.
    pub(crate) fn name(&self, colour: Colour, players: &PlayerList) -> String {
        let label = self.people[colour as usize].label(players);
        label.map_or_else(|| Who::Colour(colour).label(), |label| isolated(&label))
    }

    /// This pairing as it is to be stored in the record of `reader`.
    pub(crate) fn as_seen_by(&self, reader: &LocalPlayer, players: &PlayerList) -> Self {
        let theirs = PlayerList { owner: reader.clone(), ..players.clone() };
        let people = self
            .people
            .clone()
            .map(|person| person.local(players).map_or(person, |player| Person::seated(player, &theirs)));
        Self { people, ..*self }
    }
}
