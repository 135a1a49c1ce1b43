//! One player's part of storage. The first player's keys are the bare ones, and the others' have a prefix.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::{Area, Blocked, ReadFailure, Storage};
use crate::model::people::player_list::KeyPrefix;

const PREFIX: &str = "player-";

pub(super) struct PrefixedStorage<S> {
    pub whole: S,
    pub key_prefix: KeyPrefix,
    text: String,
}

/// Splits a full key into its player's prefix and the rest.
pub(super) fn split_key(key: &str) -> (KeyPrefix, &str) {
    let prefixed = key.strip_prefix(PREFIX).and_then(|rest| rest.split_once('.'));
    let split = prefixed.and_then(|(key_prefix, rest)| Some((KeyPrefix(key_prefix.parse().ok()?), rest)));
    split.filter(|split| split.0 != KeyPrefix::FIRST).unwrap_or((KeyPrefix::FIRST, key))
}

impl<S: Storage> PrefixedStorage<S> {
    pub(super) fn new(whole: S, key_prefix: KeyPrefix) -> Self {
        let text =
            if key_prefix == KeyPrefix::FIRST { String::new() } else { format!("{PREFIX}{}.", key_prefix.0) };
        Self { whole, key_prefix, text }
    }

    /// Another player's part of the same storage.
    pub(super) fn of(&self, key_prefix: KeyPrefix) -> Self {
        Self::new(self.whole.clone(), key_prefix)
    }

    /// Picks this player's keys from all the device's keys, and strips their prefix.
    pub(super) fn own_keys(&self, keys: &[String]) -> Vec<String> {
        keys.iter()
            .map(|key| split_key(key))
            .filter(|key| key.0 == self.key_prefix)
            .map(|key| key.1.into())
            .collect()
    }

    fn full(&self, key: &str) -> String {
        self.text.clone() + key
    }
}

impl<S: Storage> Clone for PrefixedStorage<S> {
    fn clone(&self) -> Self {
        self.of(self.key_prefix)
    }
}

impl<S: Storage> Storage for PrefixedStorage<S> {
    fn get<T: DeserializeOwned>(&self, area: Area, key: &str) -> Result<Option<T>, ReadFailure> {
        self.whole.get(area, &self.full(key))
    }

    fn set<T: Serialize>(&mut self, area: Area, key: &str, value: &T) -> Result<(), Blocked> {
        self.whole.set(area, &self.full(key), value)
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        self.whole.remove(&self.full(key))
    }

    fn copy_text(&mut self, from: &str, to: &str) -> Result<(), Blocked> {
        self.whole.copy_text(&self.full(from), &self.full(to))
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        Ok(self.own_keys(&self.whole.keys()?))
    }

    fn key_count(&self) -> Result<usize, Blocked> {
        self.whole.key_count()
    }
}
