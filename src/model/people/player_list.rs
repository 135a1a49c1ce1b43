//! The people who play on this device. Each has a profile of their own.

use serde::{Deserialize, Serialize};

use crate::model::game::person::{MAX_NAME_CODE_POINTS, Person};
use crate::text::t;
use crate::text::typed_name::{folded, isolated, shortened};

pub(crate) const MAX_PLAYERS: usize = 12;
/// The names of the portraits in messages and styles. [`Person::picture`] is an index into this list.
pub(crate) const PICTURES: [&str; 8] = ["star", "cat", "fish", "flower", "rocket", "moon", "heart", "tree"];

/// Identifies the storage keys of one player on this device. The default is the first player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct KeyPrefix(pub u64);

impl KeyPrefix {
    pub(crate) const FIRST: Self = Self(0);
}

/// A person with a record on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LocalPlayer {
    pub key_prefix: KeyPrefix,
    pub person: Person,
    /// Counted from 1, in the order of joining.
    pub number: usize,
}

impl LocalPlayer {
    pub(crate) fn given_name(&self) -> String {
        shortened(&self.person.name, MAX_NAME_CODE_POINTS)
    }

    /// The name on its own, as on a button.
    pub(crate) fn label(&self) -> String {
        Some(self.given_name())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t!("player-unnamed", number = self.number))
    }

    /// The name for use in a sentence.
    pub(crate) fn name(&self) -> String {
        isolated(&self.label())
    }

    pub(crate) fn picture(&self) -> usize {
        usize::from(self.person.picture) % PICTURES.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayerList {
    /// The list is never empty.
    pub all: Vec<LocalPlayer>,
    /// The player whose profile holds this list.
    pub owner: LocalPlayer,
    /// The ids of the players who have been deleted from this device.
    pub deleted: Vec<u64>,
}

impl Default for PlayerList {
    fn default() -> Self {
        let owner = LocalPlayer { number: 1, ..LocalPlayer::default() };
        Self { all: vec![owner.clone()], owner, deleted: Vec::new() }
    }
}

impl PlayerList {
    pub(crate) fn is_shared(&self) -> bool {
        self.all.len() > 1
    }

    pub(crate) fn get(&self, key_prefix: KeyPrefix) -> Option<&LocalPlayer> {
        self.all.iter().find(|player| player.key_prefix == key_prefix)
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = &LocalPlayer> {
        self.all.iter().filter(|player| player.key_prefix != self.owner.key_prefix)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&LocalPlayer> {
        self.all.iter().find(|player| folded(&player.label()) == folded(name))
    }

    /// The first picture that no player has. If all are taken, they are reused in turn.
    pub(crate) fn spare_picture(&self) -> u8 {
        let is_spare = |&picture: &usize| self.all.iter().all(|player| player.picture() != picture);
        (0..PICTURES.len()).find(is_spare).unwrap_or(self.all.len() % PICTURES.len()) as u8
    }
}
