//! `localStorage` and `sessionStorage`, through gloo-storage.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::storage::backend::{Area, Blocked, ReadFailure, Storage};

const PREFIX: &str = "four-in-a-row.";

#[derive(Clone)]
pub(crate) struct BrowserStorage;

/// gloo-storage throws where storage is blocked, so the window is asked first.
fn reach(area: Area) -> Result<web_sys::Storage, Blocked> {
    let storage = match area {
        Area::Device => window().local_storage(),
        Area::Tab => window().session_storage(),
    };
    storage.ok().flatten().ok_or(Blocked)
}

fn full(key: &str) -> String {
    format!("{PREFIX}{key}")
}

impl Storage for BrowserStorage {
    fn get<T: DeserializeOwned>(&self, area: Area, key: &str) -> Result<Option<T>, ReadFailure> {
        // gloo-storage's `get` throws where a read fails, as one from a corrupt database does.
        let storage = reach(area).map_err(|Blocked| ReadFailure::Blocked)?;
        let text = storage.get_item(&full(key)).map_err(|_| ReadFailure::Blocked)?;
        text.map(|text| serde_json::from_str(&text)).transpose().map_err(|_| ReadFailure::Malformed)
    }

    fn set<T: Serialize>(&mut self, area: Area, key: &str, value: &T) -> Result<(), Blocked> {
        reach(area)?;
        let result = match area {
            Area::Device => LocalStorage::set(full(key), value),
            Area::Tab => SessionStorage::set(full(key), value),
        };
        result.map_err(|_| Blocked)
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        reach(Area::Device)?.remove_item(&full(key)).map_err(|_| Blocked)
    }

    fn copy_text(&mut self, from: &str, to: &str) -> Result<(), Blocked> {
        let storage = reach(Area::Device)?;
        let text = storage.get_item(&full(from)).ok().flatten().ok_or(Blocked)?;
        storage.set_item(&full(to), &text).map_err(|_| Blocked)
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        let storage = reach(Area::Device)?;
        let mut keys = Vec::new();
        for index in 0..storage.length().map_err(|_| Blocked)? {
            let key = storage.key(index).map_err(|_| Blocked)?.unwrap_or_default();
            keys.extend(key.strip_prefix(PREFIX).map(str::to_owned));
        }
        Ok(keys)
    }

    fn key_count(&self) -> Result<usize, Blocked> {
        Ok(reach(Area::Device)?.length().map_err(|_| Blocked)? as usize)
    }
}
