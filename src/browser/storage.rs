//! `localStorage`.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;

use crate::saves::{Blocked, Store};

pub struct Local;

/// gloo-storage throws where storage is blocked, so ask the window first.
fn storage() -> Result<web_sys::Storage, Blocked> {
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(Blocked)
}

impl Store for Local {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked> {
        storage()?.get_item(key).map_err(|_| Blocked)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), Blocked> {
        storage()?.set_item(key, value).map_err(|_| Blocked)
    }
}
