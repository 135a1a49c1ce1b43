//! Who the people in a game are, here and now: a record may have come from another device, and names change.

use super::player_list::{KeyPrefix, LocalPlayer, PlayerList};
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::pairing::Pairing;
use crate::model::game::person::{MAX_NAME_CODE_POINTS, Person};
use crate::text::typed_name::{isolated, shortened};

/// What tells one person from another in a score.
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
    /// A player of this device, as a game in the owner's record names them.
    pub(crate) fn seated(player: &LocalPlayer, players: &PlayerList) -> Self {
        if player.key_prefix == players.owner.key_prefix {
            Self::new(Self::OWNER, String::new())
        } else {
            Self::new(player.person.id, player.label())
        }
    }

    /// The player of this device whom a game means. A record from another device may know them only by name.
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
    /// In a sentence. A guest with no name goes by their colour.
    pub(crate) fn name(&self, colour: Colour, players: &PlayerList) -> String {
        let label = self.contestants[colour as usize].label(players);
        label.map_or_else(|| Who::Colour(colour).label(), |label| isolated(&label))
    }

    /// As the record of `reader` has it.
    pub(crate) fn as_seen_by(&self, reader: &LocalPlayer, players: &PlayerList) -> Self {
        let theirs = PlayerList { owner: reader.clone(), ..players.clone() };
        let contestants = self.contestants.clone().map(|contestant| {
            contestant.local(players).map_or(contestant, |player| Person::seated(player, &theirs))
        });
        Self { contestants, ..*self }
    }
}
