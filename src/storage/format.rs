//! A stored value is a JSON object whose `version` says how to read the rest.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

use super::backend::{Area, Blocked, ReadFailure, Storage};

/// How the values under one key are written. A value of a lower version is read as one of this version.
pub(crate) struct Format<T> {
    pub version: u32,
    /// What the player is told if a value cannot be read.
    pub if_damaged: StorageError,
    value: PhantomData<T>,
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
    /// Only an export file has this field.
    pub app: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Versioned<T> {
    pub version: u32,
    #[serde(flatten)]
    pub value: T,
}

impl<T: DeserializeOwned> Format<T> {
    pub(crate) const fn new(version: u32, if_damaged: StorageError) -> Self {
        Self { version, if_damaged, value: PhantomData }
    }

    /// Reads and classifies the value under `key`, without changing storage.
    pub(crate) fn read(&self, storage: &impl Storage, area: Area, key: &str) -> Result<Stored<T>, Blocked> {
        Ok(match storage.get(area, key) {
            Ok(None) => Stored::Missing,
            Ok(Some(Versioned { version: 0, .. })) => Stored::Damaged,
            Ok(Some(Versioned { version, .. })) if version > self.version => Stored::Newer,
            Ok(Some(Versioned { value, .. })) => Stored::Valid(value),
            Err(ReadFailure::Malformed) if is_newer(storage, area, key, self.version)? => Stored::Newer,
            Err(ReadFailure::Malformed) => Stored::Damaged,
            Err(ReadFailure::Blocked) => return Err(Blocked),
        })
    }
}

/// Whether the value under a key has a version above this one.
pub(crate) fn is_newer(storage: &impl Storage, area: Area, key: &str, than: u32) -> Result<bool, Blocked> {
    match storage.get::<Header>(area, key) {
        Ok(header) => Ok(header.is_some_and(|header| header.version > Some(than))),
        Err(ReadFailure::Malformed) => Ok(false),
        Err(ReadFailure::Blocked) => Err(Blocked),
    }
}
