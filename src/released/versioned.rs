//! A stored value is a JSON object whose `version` says how to read the rest.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage::format::{Header, Versioned};

/// The version of the keys `settings`, `game` and `record`, and of the first export file.
pub const FIRST_VERSION: u32 = 1;

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

pub fn is_newer(than: u32, text: &str) -> bool {
    version_of(text) > Some(than)
}

fn version_of(text: &str) -> Option<u32> {
    serde_json::from_str::<Header>(text).ok()?.version
}

pub fn read<T: DeserializeOwned>(expected: u32, text: &str) -> Result<T, Unreadable> {
    match version_of(text) {
        version if version == Some(expected) => serde_json::from_str(text).map_err(|_| Unreadable::Damaged),
        version if version > Some(expected) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// `value` must be a struct.
pub fn write(version: u32, value: &impl Serialize) -> String {
    serde_json::to_string(&Versioned { version, value }).unwrap_or_default()
}
