//! The people who play on this device. Each has a profile of their own.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::typed_name::{folded, isolated, shortened, visible};
use crate::text::t;

pub(crate) const MAX_PLAYERS: usize = 12;
/// Of a player, a guest or a friend. A letter with its accents is one, and so is an emoji.
pub(crate) const MAX_PLAYER_NAME_CHARS: usize = 20;
/// What those may take.
pub(crate) const MAX_NAME_CODE_POINTS: usize = 4 * MAX_PLAYER_NAME_CHARS;
/// As messages and styles know them. A person has an index into this.
pub(crate) const PICTURES: [&str; 8] = ["star", "cat", "fish", "flower", "rocket", "moon", "heart", "tree"];

/// Says under which keys a person's things are stored on this device. The default is the first player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Locker(pub u64);

impl Locker {
    pub(crate) const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Person {
    /// A random number that goes with them to other devices. It is 0 while they are alone and have no name.
    pub id: u64,
    /// Empty until they have given one.
    pub name: String,
    pub picture: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Member {
    pub locker: Locker,
    pub person: Person,
    /// Counted from 1, in the order of joining.
    pub number: usize,
}

impl Member {
    pub(crate) fn given_name(&self) -> String {
        shortened(&self.person.name, MAX_NAME_CODE_POINTS)
    }

    /// On its own, as on a button.
    pub(crate) fn label(&self) -> String {
        Some(self.given_name())
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| t!("player-unnamed", number = self.number))
    }

    /// In a sentence.
    pub(crate) fn name(&self) -> String {
        isolated(&self.label())
    }

    pub(crate) fn picture(&self) -> usize {
        usize::from(self.person.picture) % PICTURES.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Household {
    /// Never empty.
    pub members: Vec<Member>,
    /// The one whose profile this is.
    pub owner: Member,
}

impl Default for Household {
    fn default() -> Self {
        let owner = Member { number: 1, ..Member::default() };
        Self { members: vec![owner.clone()], owner }
    }
}

impl Household {
    pub(crate) fn is_shared(&self) -> bool {
        self.members.len() > 1
    }

    pub(crate) fn member(&self, locker: Locker) -> Option<&Member> {
        self.members.iter().find(|member| member.locker == locker)
    }

    pub(crate) fn others(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.locker != self.owner.locker)
    }

    pub(crate) fn named(&self, name: &str) -> Option<&Member> {
        self.members.iter().find(|member| folded(&member.label()) == folded(name))
    }

    /// The first that nobody has yet, if there is one.
    pub(crate) fn spare_picture(&self) -> u8 {
        let is_spare = |&picture: &usize| self.members.iter().all(|member| member.picture() != picture);
        (0..PICTURES.len()).find(is_spare).unwrap_or(self.members.len() % PICTURES.len()) as u8
    }
}

pub(crate) fn fits_limit(name: &str) -> bool {
    name.chars().count() <= MAX_NAME_CODE_POINTS && name.graphemes(true).count() <= MAX_PLAYER_NAME_CHARS
}

/// For a name that comes from where nobody can be asked for a shorter one.
pub(crate) fn cut_to_limit(name: &str) -> String {
    shortened(name, MAX_NAME_CODE_POINTS).graphemes(true).take(MAX_PLAYER_NAME_CHARS).collect()
}

/// A name as it is kept, which may be empty. The error is a sentence.
pub(crate) fn checked_name(typed: &str) -> Result<String, String> {
    let name = visible(typed);
    if !fits_limit(&name) {
        return Err(t!("name-too-long", limit = MAX_PLAYER_NAME_CHARS));
    }
    Ok(name)
}
