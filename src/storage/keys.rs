//! Every stored key, with the shape and the version of its value. The last import has its shape in `last_import.rs`.
//!
//! To change a shape, raise that key's version alone, read its earlier shapes in `older/` and add a fixture. Tabs of
//! earlier releases then leave that key alone, and go on sharing the others.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::format::{Format, StorageError};
use super::older::open_game::AnyOpenGame;
use crate::model::clock::Time;
use crate::model::game::person::Person;
use crate::model::people::drafts::Draft;
use crate::model::people::work::{DeviceWork, TabWork};

/// A key, or the start of a family of keys that end in an id.
pub(super) struct StoredKey<T> {
    pub name: &'static str,
    pub format: Format<T>,
}

impl<T> StoredKey<T> {
    pub(super) fn with_id(&self, id: impl Display) -> String {
        format!("{}{id}", self.name)
    }
}

/// The win count is a JSON integer alone. A later release would put an object with a version above this here.
pub(super) const WINS: &str = "wins";
pub(super) const WINS_VERSION: u32 = 1;
/// The suffix of the key under which an unreadable value is set aside.
pub(super) const DAMAGED: &str = ".damaged";

/// Batches of facts, each as one packed text.
pub(super) const BATCHES: StoredKey<TextValue> =
    StoredKey { name: "batch.", format: Format::new(3, StorageError::DamagedRecord) };
pub(super) const WINS_BY_DEVICE: StoredKey<WinsByDevice> =
    StoredKey { name: "wins-by-device", format: Format::new(1, StorageError::DamagedCount) };
pub(super) const OPEN_GAMES: StoredKey<AnyOpenGame> =
    StoredKey { name: "open.", format: Format::new(3, StorageError::DamagedGame) };
/// The id of the game on the board.
pub(super) const CURRENT: StoredKey<TextValue> =
    StoredKey { name: "current", format: Format::new(2, StorageError::DamagedGame) };
pub(super) const DRAFTS: StoredKey<Draft> =
    StoredKey { name: "draft.", format: Format::new(1, StorageError::DamagedWork) };
/// Each screen's work, under a key that ends in the name of its slot.
pub(super) const DEVICE_WORK: StoredKey<DeviceWork> =
    StoredKey { name: "work.", format: Format::new(1, StorageError::DamagedWork) };
/// This tab's own work, which is stored only in `sessionStorage`.
pub(super) const TAB_WORK: StoredKey<TabWork> =
    StoredKey { name: "work", format: Format::new(1, StorageError::DamagedWork) };
/// A random token that changes with each write that other tabs could not detect by counting the keys.
pub(super) const STAMP: StoredKey<TextValue> =
    StoredKey { name: "stamp", format: Format::new(1, StorageError::DamagedSetting) };
pub(super) const DEVICE: StoredKey<TextValue> =
    StoredKey { name: "device", format: Format::new(2, StorageError::DamagedSetting) };
/// A random token that changes at each Reset.
pub(super) const RESET: StoredKey<TextValue> =
    StoredKey { name: "reset", format: Format::new(2, StorageError::DamagedSetting) };
/// Each setting has a key that ends in its name. A new choice needs no new version, since a tab ignores a name that it
/// does not know.
pub(super) const SETTINGS: StoredKey<TextValue> =
    StoredKey { name: "setting.", format: Format::new(2, StorageError::DamagedSetting) };
pub(super) const PERSON: StoredKey<StoredPerson> =
    StoredKey { name: "person", format: Format::new(1, StorageError::DamagedName) };

/// The key prefix of the player who was switched to last. The device has one such value, and so does each tab.
pub(super) const LAST_PLAYER: StoredKey<TextValue> =
    StoredKey { name: "last-player", format: Format::new(1, StorageError::DamagedSetting) };
pub(super) const LAST_IMPORT: &str = "last-import";
/// These keys have no player's prefix, and yet are not the first player's.
pub(super) const DEVICE_KEYS: [&str; 2] = [LAST_PLAYER.name, LAST_IMPORT];

/// A stored value that is a single string.
#[derive(Serialize, Deserialize)]
pub(super) struct TextValue {
    pub value: String,
}

/// How many of the player's wins were on each device.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct WinsByDevice {
    pub wins: Vec<(u32, u32)>,
    /// The time of the latest fact that was counted.
    pub time: Time,
}

impl WinsByDevice {
    pub(super) fn total(&self) -> u32 {
        self.wins.iter().map(|device| device.1).fold(0, u32::saturating_add)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct StoredPerson {
    #[serde(flatten)]
    pub person: Person,
    /// The player has been deleted. This key stays to say so, whatever other tabs store for them afterwards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deleted: bool,
}
