//! A person, whether a player of this device or a guest at it, and the limits on their name.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::t;
use crate::text::typed_name::{shortened, visible};

/// The longest name of a player, a guest or a friend, in graphemes: an accented letter or an emoji counts as one.
pub(crate) const MAX_PLAYER_NAME_CHARS: usize = 20;

/// The most code points that a name of that length may have.
pub(crate) const MAX_NAME_CODE_POINTS: usize = 4 * MAX_PLAYER_NAME_CHARS;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Person {
    /// A random number that goes with a player to other devices, or one of the two constants below.
    pub id: u64,
    /// The name is empty until the person has entered one.
    pub name: String,
    /// Which portrait a player has. A game does not record it.
    #[serde(default)]
    pub picture: u8,
}

impl Person {
    /// The id of a guest, and of a player who is alone on a device and has no name.
    pub(crate) const GUEST: u64 = 0;
    /// In a game, this id means the player whose record holds the game, wherever that record is moved.
    pub(crate) const OWNER: u64 = 1;

    pub(crate) fn new(id: u64, name: String) -> Self {
        Self { id, name, picture: 0 }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.id == Self::GUEST
    }
}

pub(crate) fn fits_limit(name: &str) -> bool {
    name.chars().count() <= MAX_NAME_CODE_POINTS && name.graphemes(true).count() <= MAX_PLAYER_NAME_CHARS
}

/// Truncates a name from a link or from storage, where nobody can be asked for a shorter one.
pub(crate) fn cut_to_limit(name: &str) -> String {
    shortened(name, MAX_NAME_CODE_POINTS).graphemes(true).take(MAX_PLAYER_NAME_CHARS).collect()
}

/// Cleans a typed name, which may be empty, and checks its length. The error is a sentence for the player.
pub(crate) fn checked_name(typed: &str) -> Result<String, String> {
    let name = visible(typed);
    if !fits_limit(&name) {
        return Err(t!("name-too-long", limit = MAX_PLAYER_NAME_CHARS));
    }
    Ok(name)
}
