//! Reads and writes single stored values. An error in one is noted for the player, and does not affect the others.

use std::hash::Hash;
use std::str::FromStr;

use indexmap::IndexMap;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend::{Area, Blocked, Storage};
use super::format::{Format, StorageError, Stored, Versioned, is_newer};
use super::keys::{DAMAGED, StoredKey, TextValue};
use crate::model::id::derived_id;

pub(super) struct Values<S> {
    pub storage: S,
    /// The errors that have occurred. `untold` holds those that the player has not been shown yet.
    errors: Vec<StorageError>,
    untold: Vec<StorageError>,
    /// The latest read or write was refused.
    is_refusing: bool,
    rng: Xoshiro256PlusPlus,
}

impl<S: Storage> Values<S> {
    pub(super) fn new(storage: S, seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { storage, errors: Vec::new(), untold: Vec::new(), is_refusing: false, rng }
    }

    pub(super) fn random_id(&mut self) -> u64 {
        derived_id(&[self.rng.next_u64()])
    }

    /// Reads a value from the device, and sets it aside if it is damaged.
    pub(super) fn read<T: DeserializeOwned>(
        &mut self,
        key: &str,
        format: &Format<T>,
    ) -> Result<Stored<T>, Blocked> {
        let stored = format.read(&self.storage, Area::Device, key)?;
        match stored {
            Stored::Newer => self.report(StorageError::Newer),
            Stored::Damaged => self.set_aside(key, format.if_damaged),
            Stored::Missing | Stored::Valid(_) => {}
        }
        Ok(stored)
    }

    pub(super) fn get<T: DeserializeOwned>(&mut self, key: &StoredKey<T>) -> Result<Option<T>, Blocked> {
        Ok(self.read(key.name, &key.format)?.valid())
    }

    pub(super) fn text(&mut self, key: &StoredKey<TextValue>) -> Result<Option<String>, Blocked> {
        Ok(self.get(key)?.map(|text| text.value))
    }

    /// The valid values of a family of keys, by the id that ends each key. `keys` are all the player's keys.
    pub(super) fn read_family<K: FromStr + Eq + Hash, T: DeserializeOwned>(
        &mut self,
        family: &StoredKey<T>,
        keys: &[String],
    ) -> Result<IndexMap<K, T>, Blocked> {
        let mut found = IndexMap::new();
        for key in keys.iter().filter(|key| !key.ends_with(DAMAGED)) {
            if let Some(id) = key.strip_prefix(family.name).and_then(|id| id.parse().ok()) {
                found.extend(self.read(key, &family.format)?.valid().map(|value| (id, value)));
            }
        }
        Ok(found)
    }

    /// Keeps a damaged value under another key, in case it can be mended.
    pub(super) fn set_aside(&mut self, key: &str, error: StorageError) {
        self.report(error);
        if self.storage.copy_text(key, &format!("{key}{DAMAGED}")).is_ok() {
            // If the removal fails, the value is found again at the next load.
            let _ = self.storage.remove(key);
        }
    }

    /// Writes a value, or removes it for `None`. If the stored value has a newer version, it stays, and this returns
    /// false.
    pub(super) fn write<T: Serialize>(
        &mut self,
        key: &str,
        format: &Format<T>,
        value: Option<&T>,
    ) -> Result<bool, Blocked> {
        if is_newer(&self.storage, Area::Device, key, format.version)? {
            self.report(StorageError::Newer);
            return Ok(false);
        }
        match value {
            Some(value) => {
                self.storage.set(Area::Device, key, &Versioned { version: format.version, value })?
            }
            None => self.storage.remove(key)?,
        }
        Ok(true)
    }

    pub(super) fn set_text(&mut self, key: &StoredKey<TextValue>, value: String) -> Result<(), Blocked> {
        self.write(key.name, &key.format, Some(&TextValue { value })).map(drop)
    }

    /// What this tab stored before a reload, or else what any tab stored last.
    pub(super) fn of_tab_or_device(
        &mut self,
        key: &StoredKey<TextValue>,
    ) -> Result<Option<(Area, String)>, Blocked> {
        Ok(match key.format.read(&self.storage, Area::Tab, key.name) {
            Ok(Stored::Valid(own)) => Some((Area::Tab, own.value)),
            _ => self.text(key)?.map(|value| (Area::Device, value)),
        })
    }

    pub(super) fn set_for_tab_and_device(
        &mut self,
        key: &StoredKey<TextValue>,
        value: String,
    ) -> Result<(), Blocked> {
        self.set_for_tab(key, &TextValue { value: value.clone() });
        self.set_text(key, value)
    }

    /// A refusal is ignored: without the tab's own copy, a reload falls back on the device's.
    pub(super) fn set_for_tab<T: Serialize>(&mut self, key: &StoredKey<T>, value: &T) {
        let _ = self.storage.set(Area::Tab, key.name, &Versioned { version: key.format.version, value });
    }

    /// Reports a refusal, and returns whether `result` is a success.
    pub(super) fn note(&mut self, result: Result<(), Blocked>) -> bool {
        self.is_refusing = result.inspect_err(|Blocked| self.report(StorageError::Blocked)).is_err();
        !self.is_refusing
    }

    pub(super) fn forget_refusal(&mut self) -> bool {
        self.errors.retain(|&error| error != StorageError::Blocked || self.is_refusing);
        !self.is_refusing
    }

    pub(super) fn report(&mut self, error: StorageError) {
        if !self.errors.contains(&error) {
            self.errors.push(error);
            self.untold.push(error);
        }
    }

    /// Like [`Self::report`], for an error that the player must be told of every time.
    pub(super) fn report_again(&mut self, error: StorageError) {
        self.untold.push(error);
    }

    pub(super) fn has_errors(&self) -> bool {
        !self.untold.is_empty()
    }

    pub(super) fn take_errors(&mut self) -> Vec<StorageError> {
        std::mem::take(&mut self.untold)
    }
}
