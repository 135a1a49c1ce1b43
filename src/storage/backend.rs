//! The browser's storage, as far as saving needs it.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The browser refused a read or a write.
#[derive(Debug)]
pub(crate) struct Blocked;

pub(crate) enum ReadFailure {
    Blocked,
    /// The value is not JSON of the type that was asked for.
    Malformed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    /// `localStorage`, which all tabs share.
    Device,
    /// `sessionStorage`, which outlives a reload of this tab.
    Tab,
}

/// Keys are given without the `four-in-a-row.` that they all begin with.
/// Where no area is named, it is the device's. A clone reaches the same storage.
pub(crate) trait Storage: Clone {
    fn get<T: DeserializeOwned>(&self, area: Area, key: &str) -> Result<Option<T>, ReadFailure>;
    fn set<T: Serialize>(&mut self, area: Area, key: &str, value: &T) -> Result<(), Blocked>;
    fn remove(&mut self, key: &str) -> Result<(), Blocked>;
    /// Copies a value as it stands, which need not be JSON.
    fn copy_text(&mut self, from: &str, to: &str) -> Result<(), Blocked>;
    fn keys(&self) -> Result<Vec<String>, Blocked>;
    /// Counts the keys in constant time. The count may include other programs' keys.
    fn key_count(&self) -> Result<usize, Blocked>;
}
