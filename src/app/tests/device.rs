//! Stand-ins for a browser's storage and clock.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::clock::Clock;

use crate::storage::backend::{Area, Blocked, ReadFailure, Storage};

pub const DAY_MILLIS: i64 = 86_400_000;

pub type StoredTexts = BTreeMap<String, String>;

/// One browser profile. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<DeviceState>>);

#[derive(Default)]
pub struct DeviceState {
    pub values: StoredTexts,
    pub refuses_reads: bool,
    /// How many more writes succeed, if there is a limit.
    pub writes_left: Option<usize>,
    /// How many more reads succeed, if there is a limit.
    pub reads_left: Option<usize>,
    /// The length of the longest value that still fits, if there is a limit.
    pub room: Option<usize>,
    /// The most that all values may hold, if there is a limit. As in a browser, a value may always shrink.
    pub quota: Option<usize>,
    pub bytes_written: usize,
    pub bytes_read: usize,
    pub reads: usize,
    /// The time since a fixed Monday at noon.
    pub millis: i64,
    pub offset_minutes: i32,
    pub tabs_opened: u64,
}

impl Device {
    /// Devices with the same number draw the same random ids.
    pub fn numbered(number: u64) -> Self {
        let device = Self::default();
        device.state().tabs_opened = number << 32;
        device
    }

    pub fn state(&self) -> std::cell::RefMut<'_, DeviceState> {
        self.0.borrow_mut()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.state().values.get(key).cloned()
    }

    pub fn put(&self, key: &str, value: &str) {
        self.state().values.insert(key.into(), value.into());
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        self.state().values.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    /// The size of all stored keys and values, in characters.
    pub fn size(&self) -> usize {
        self.state().values.iter().map(|(key, value)| "four-in-a-row.".len() + key.len() + value.len()).sum()
    }

    pub fn fill_up(&self) {
        self.state().writes_left = Some(0);
    }

    pub fn recover(&self) {
        let mut state = self.state();
        (state.refuses_reads, state.writes_left, state.reads_left) = (false, None, None);
    }

    pub fn clock(&self) -> Clock {
        let state = self.state();
        Clock { millis: 1_799_064_000_000 + state.millis, offset_minutes: state.offset_minutes }
    }
}

fn spend(allowance: &mut Option<usize>) -> Result<(), Blocked> {
    if let Some(left) = allowance {
        *left = left.checked_sub(1).ok_or(Blocked)?;
    }
    Ok(())
}

#[derive(Clone)]
pub struct TabStorage {
    pub device: Device,
    pub own: Rc<RefCell<StoredTexts>>,
}

impl TabStorage {
    fn text(&self, area: Area, key: &str) -> Result<Option<String>, Blocked> {
        let mut device = self.device.state();
        if device.refuses_reads {
            return Err(Blocked);
        }
        spend(&mut device.reads_left)?;
        let value = if area == Area::Tab {
            self.own.borrow().get(key).cloned()
        } else {
            device.values.get(key).cloned()
        };
        device.reads += 1;
        device.bytes_read += value.as_ref().map_or(0, String::len);
        Ok(value)
    }

    fn set_text(&mut self, area: Area, key: &str, value: Option<&str>) -> Result<(), Blocked> {
        let (mut device, mut own) = (self.device.state(), self.own.borrow_mut());
        spend(&mut device.writes_left)?;
        if device.room.is_some_and(|room| value.is_some_and(|value| value.len() > room)) {
            return Err(Blocked);
        }
        if let (Area::Device, Some(quota), Some(value)) = (area, device.quota, value) {
            let replaced = device.values.get(key).map_or(0, String::len);
            let used: usize = device.values.values().map(String::len).sum();
            if value.len() > replaced && used - replaced + value.len() > quota {
                return Err(Blocked);
            }
        }
        device.bytes_written += value.map_or(0, str::len);
        let values = if area == Area::Tab { &mut *own } else { &mut device.values };
        match value {
            Some(value) => values.insert(key.into(), value.into()),
            None => values.remove(key),
        };
        Ok(())
    }
}

impl Storage for TabStorage {
    fn get<T: DeserializeOwned>(&self, area: Area, key: &str) -> Result<Option<T>, ReadFailure> {
        let text = self.text(area, key).map_err(|Blocked| ReadFailure::Blocked)?;
        text.map(|text| serde_json::from_str(&text)).transpose().map_err(|_| ReadFailure::Malformed)
    }

    fn set<T: Serialize>(&mut self, area: Area, key: &str, value: &T) -> Result<(), Blocked> {
        self.set_text(area, key, Some(&serde_json::to_string(value).unwrap()))
    }

    fn remove(&mut self, key: &str) -> Result<(), Blocked> {
        self.set_text(Area::Device, key, None)
    }

    fn copy_text(&mut self, from: &str, to: &str) -> Result<(), Blocked> {
        let text = self.text(Area::Device, from)?.ok_or(Blocked)?;
        self.set_text(Area::Device, to, Some(&text))
    }

    fn key_count(&self) -> Result<usize, Blocked> {
        Ok(self.keys()?.len())
    }

    fn keys(&self) -> Result<Vec<String>, Blocked> {
        if self.device.state().refuses_reads { Err(Blocked) } else { Ok(self.device.keys("")) }
    }
}
