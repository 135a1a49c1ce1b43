//! A stored value is a JSON object whose `version` says how to read the rest.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::json;

/// The version of the keys `settings`, `game` and `record`, and of the first export file.
pub const FIRST_VERSION: u32 = 1;

/// What can be read from a value of any version.
#[derive(Deserialize)]
pub struct Header {
    pub version: Option<u32>,
    /// Only a file has one.
    pub app: Option<String>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

pub fn is_newer(than: u32, text: &str) -> bool {
    version_of(text) > Some(than)
}

fn version_of(text: &str) -> Option<u32> {
    json::from_str::<Header>(text).ok()?.version
}

pub fn read<T: DeserializeOwned>(expected: u32, text: &str) -> Result<T, Unreadable> {
    match version_of(text) {
        version if version == Some(expected) => json::from_str(text).map_err(|_| Unreadable::Damaged),
        version if version > Some(expected) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// `value` must be a struct. Splicing the version in costs far less wasm than `#[serde(flatten)]`.
pub fn write(version: u32, value: &impl Serialize) -> String {
    let object = serde_json::to_string(value).unwrap_or_default();
    format!("{{\"version\":{version},{}", object.trim_start_matches('{'))
}
