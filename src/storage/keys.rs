//! Every stored key, with the shape and the version of its value.
//!
//! To change a shape, raise that key's version alone, keep its earlier shapes readable and add a fixture. Tabs of
//! earlier releases then leave that key alone, and go on sharing the others.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::format::{Format, StorageError};
use super::older::first_version::{Record, Settings, Table};
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::Person;
use crate::model::people::drafts::Draft;
use crate::model::people::preferences::Setting;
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

/// Batches of the ten kinds of fact that `89f14d3` knows. That release treats any other kind here as damage.
pub(super) const FACTS: StoredKey<Batch> =
    StoredKey { name: "facts.", format: Format::new(2, StorageError::DamagedRecord) };
/// Batches of all later kinds of fact, under keys that `89f14d3` leaves alone.
pub(super) const EXTENDED_FACTS: StoredKey<Batch> =
    StoredKey { name: "extended-facts.", format: Format::new(1, StorageError::DamagedRecord) };
pub(super) const OPEN_GAMES: StoredKey<OpenGame> =
    StoredKey { name: "open.", format: Format::new(2, StorageError::DamagedGame) };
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
/// Hashes of the version 1 rounds that have been taken over, so that none is taken twice.
pub(super) const UPGRADED: StoredKey<TextValue> =
    StoredKey { name: "upgraded", format: Format::new(2, StorageError::DamagedGame) };

/// The player's name and picture.
pub(super) const PERSON: StoredKey<Person> =
    StoredKey { name: "person", format: Format::new(1, StorageError::DamagedName) };
/// The key prefix of the player who was switched to last. The device has one such value, and so does each tab.
pub(super) const LAST_PLAYER: StoredKey<TextValue> =
    StoredKey { name: "last-player", format: Format::new(1, StorageError::DamagedSetting) };
/// Marks the first player as deleted. Unlike the others, the first player exists even without any keys.
pub(super) const FIRST_DELETED: StoredKey<TextValue> =
    StoredKey { name: "first-deleted", format: Format::new(1, StorageError::DamagedSetting) };

/// The study on the analysis board. Only `89f14d3` writes it.
pub(super) const OLD_DRAFT: StoredKey<TextValue> =
    StoredKey { name: "analysis", format: Format::new(2, StorageError::DamagedWork) };

// Only `b0aa976` writes these.
pub(super) const OLD_RECORD: StoredKey<Record> =
    StoredKey { name: "record", format: Format::new(1, StorageError::DamagedRecord) };
pub(super) const OLD_GAMES: StoredKey<Table> =
    StoredKey { name: "game", format: Format::new(1, StorageError::DamagedGame) };
pub(super) const OLD_SETTINGS: StoredKey<Settings> =
    StoredKey { name: "settings", format: Format::new(1, StorageError::DamagedSetting) };

/// A new choice needs no new version, since a tab ignores a name that it does not know.
pub(super) fn setting_key(setting: Setting) -> (String, Format<TextValue>) {
    // These two have always been stored as version 1, though all settings have the same shape.
    let version = if matches!(setting, Setting::Vibration | Setting::NumberKeys) { 1 } else { 2 };
    (format!("setting.{}", setting.name()), Format::new(version, StorageError::DamagedSetting))
}

/// A stored value that is a single string.
#[derive(Serialize, Deserialize)]
pub(super) struct TextValue {
    pub value: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Batch {
    /// Facts as lines, joined by `;`.
    pub value: String,
    /// In an extended batch, the value of [`RESET`] when it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset: Option<String>,
}
