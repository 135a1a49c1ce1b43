//! The browser's storage, as far as saving needs it.

use super::Blocked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    /// `localStorage`, which all tabs share.
    Device,
    /// `sessionStorage`, which outlives a reload of this tab.
    Tab,
}

/// Keys are given without the `four-in-a-row.` that they all begin with.
pub(crate) trait Storage {
    fn get(&self, area: Area, key: &str) -> Result<Option<String>, Blocked>;
    /// `None` removes the key.
    fn set(&mut self, area: Area, key: &str, value: Option<&str>) -> Result<(), Blocked>;
    /// Of [`Area::Device`].
    fn keys(&self) -> Result<Vec<String>, Blocked>;
}
