//! Every stored key, with the shape and the version of its value.
//!
//! To change a shape, raise that key's version alone, keep its earlier shapes readable and add a fixture. Tabs of
//! earlier releases then leave that key alone, and go on sharing the others.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::first_version::{Record, Settings, Table};
use super::format::{Format, StorageError};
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
/// Follows the key of a value that could not be read.
pub(super) const DAMAGED: &str = ".damaged";

/// Batches of the ten kinds of fact that `89f14d3` knows. It takes any other kind here for damage.
pub(super) const FACTS: StoredKey<Batch> =
    StoredKey { name: "facts.", format: Format::new(2, StorageError::DamagedRecord) };
/// Batches of all later kinds, under keys which that release leaves alone.
pub(super) const EXTENDED_FACTS: StoredKey<Batch> =
    StoredKey { name: "extended-facts.", format: Format::new(1, StorageError::DamagedRecord) };
pub(super) const OPEN_GAMES: StoredKey<OpenGame> =
    StoredKey { name: "open.", format: Format::new(2, StorageError::DamagedGame) };
/// The id of the game on the board.
pub(super) const CURRENT: StoredKey<TextValue> =
    StoredKey { name: "current", format: Format::new(2, StorageError::DamagedGame) };
pub(super) const DRAFTS: StoredKey<Draft> =
    StoredKey { name: "draft.", format: Format::new(1, StorageError::DamagedWork) };
/// Its keys end in the name of a slot.
pub(super) const DEVICE_WORK: StoredKey<DeviceWork> =
    StoredKey { name: "work.", format: Format::new(1, StorageError::DamagedWork) };
/// In `sessionStorage` only.
pub(super) const TAB_WORK: StoredKey<TabWork> =
    StoredKey { name: "work", format: Format::new(1, StorageError::DamagedWork) };
/// Changes with each write that a look at the number of keys could miss.
pub(super) const STAMP: StoredKey<TextValue> =
    StoredKey { name: "stamp", format: Format::new(1, StorageError::DamagedSetting) };
pub(super) const DEVICE: StoredKey<TextValue> =
    StoredKey { name: "device", format: Format::new(2, StorageError::DamagedSetting) };
/// Changes at each Reset.
pub(super) const RESET: StoredKey<TextValue> =
    StoredKey { name: "reset", format: Format::new(2, StorageError::DamagedSetting) };
/// Hashes of the version 1 rounds that have been taken over, so that none is taken twice.
pub(super) const UPGRADED: StoredKey<TextValue> =
    StoredKey { name: "upgraded", format: Format::new(2, StorageError::DamagedGame) };

/// The player's name and picture.
pub(super) const PERSON: StoredKey<Person> =
    StoredKey { name: "person", format: Format::new(1, StorageError::DamagedName) };
/// The locker of the player who was switched to last. It is one for the device, and one for each tab.
pub(super) const LAST_PLAYER: StoredKey<TextValue> =
    StoredKey { name: "last-player", format: Format::new(1, StorageError::DamagedSetting) };
/// There once the first player has been deleted, who needs no key to be a player.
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

/// A new choice needs no new version, since a tab passes over a name that it does not know.
pub(super) fn setting_key(setting: Setting) -> (String, Format<TextValue>) {
    // These two have always been stored as version 1, though all settings have the same shape.
    let version = if matches!(setting, Setting::Vibration | Setting::NumberKeys) { 1 } else { 2 };
    (format!("setting.{}", setting.name()), Format::new(version, StorageError::DamagedSetting))
}

/// A value that is one text.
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
