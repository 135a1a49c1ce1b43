//! `localStorage` and `sessionStorage`.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;

use crate::saves::{Area, Blocked, Storage};

const PREFIX: &str = "four-in-a-row.";

pub(super) struct BrowserStorage;

/// gloo-storage throws where storage is blocked, so ask the window first.
fn area(area: Area) -> Result<web_sys::Storage, Blocked> {
    match area {
        Area::Device => window().local_storage().ok().flatten().map(|_| LocalStorage::raw()),
        Area::Tab => window().session_storage().ok().flatten().map(|_| SessionStorage::raw()),
    }
    .ok_or(Blocked)
}

impl Storage for BrowserStorage {
    fn get(&self, from: Area, key: &str) -> Result<Option<String>, Blocked> {
        area(from)?.get_item(&format!("{PREFIX}{key}")).map_err(|_| Blocked)
    }

    fn set(&mut self, to: Area, key: &str, value: Option<&str>) -> Result<(), Blocked> {
        let (storage, key) = (area(to)?, format!("{PREFIX}{key}"));
        value
            .map_or_else(|| storage.remove_item(&key), |value| storage.set_item(&key, value))
            .map_err(|_| Blocked)
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        let storage = area(Area::Device)?;
        let mut keys = Vec::new();
        for index in 0..storage.length().map_err(|_| Blocked)? {
            let key = storage.key(index).map_err(|_| Blocked)?.unwrap_or_default();
            keys.extend(key.strip_prefix(PREFIX).map(str::to_owned));
        }
        Ok(keys)
    }
}
