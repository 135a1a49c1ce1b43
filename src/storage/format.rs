//! A stored value is a JSON object whose `version` says how to read the rest.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::backend::{Area, Blocked, ReadFailure, Storage};

/// How the values under one key are written today, and how older ones are brought up to that.
pub(crate) struct Format<T> {
    pub version: u32,
    /// Reads a value of an earlier version, which is the first argument.
    pub migrate: fn(u32, &RawValue) -> serde_json::Result<T>,
    /// What the player is told if a value cannot be read.
    pub if_damaged: StorageError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StorageError {
    Blocked,
    Newer,
    DamagedCount,
    DamagedRecord,
    DamagedGame,
    DamagedSetting,
    DamagedWork,
    DamagedName,
    /// Another tab has deleted the game that was on the board.
    DeletedGame,
}

/// What was found under a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stored<T> {
    #[default]
    Missing,
    Valid(T),
    /// A later release wrote it.
    Newer,
    Damaged,
}

impl<T> Stored<T> {
    pub(crate) fn valid(self) -> Option<T> {
        if let Self::Valid(value) = self { Some(value) } else { None }
    }
}

/// What can be read from a value of any version.
#[derive(Deserialize)]
pub(crate) struct Header {
    pub version: Option<u32>,
    /// Only a file has one.
    pub app: Option<String>,
}

#[derive(Serialize)]
pub(crate) struct Versioned<'a, T> {
    pub version: u32,
    #[serde(flatten)]
    pub value: &'a T,
}

impl<T: DeserializeOwned> Format<T> {
    /// For a value whose earlier versions, if it has any, read as today's does.
    pub(crate) const fn new(version: u32, if_damaged: StorageError) -> Self {
        Self { version, migrate: |_, json| serde_json::from_str(json.get()), if_damaged }
    }

    /// It changes nothing in storage.
    pub(crate) fn read(&self, storage: &impl Storage, area: Area, key: &str) -> Result<Stored<T>, Blocked> {
        let read = || {
            let Some(Header { version, .. }) = storage.get(area, key)? else { return Ok(Stored::Missing) };
            Ok(match version {
                None | Some(0) => Stored::Damaged,
                Some(version) if version > self.version => Stored::Newer,
                Some(version) if version == self.version => {
                    storage.get(area, key)?.map_or(Stored::Missing, Stored::Valid)
                }
                Some(version) => storage.get::<Box<RawValue>>(area, key)?.map_or(Stored::Missing, |json| {
                    (self.migrate)(version, &json).map_or(Stored::Damaged, Stored::Valid)
                }),
            })
        };
        match read() {
            Ok(stored) => Ok(stored),
            Err(ReadFailure::Malformed) => Ok(Stored::Damaged),
            Err(ReadFailure::Blocked) => Err(Blocked),
        }
    }
}

/// Whether the value under a key has a version above this one.
pub(crate) fn is_newer(storage: &impl Storage, key: &str, than: u32) -> Result<bool, Blocked> {
    match storage.get::<Header>(Area::Device, key) {
        Ok(header) => Ok(header.is_some_and(|header| header.version > Some(than))),
        Err(ReadFailure::Malformed) => Ok(false),
        Err(ReadFailure::Blocked) => Err(Blocked),
    }
}
