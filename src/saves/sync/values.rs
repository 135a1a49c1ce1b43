//! Single stored values: each has a version, and trouble with one leaves the others alone.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::saves::versioned::{self, Unreadable};
use crate::saves::{Area, Blocked, Storage};

/// Of every key that version 1 did not have. A key whose format changes gets a number of its own.
pub(super) const VERSION: u32 = 2;
pub(super) const DAMAGED: &str = ".damaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Blocked,
    Newer,
    DamagedCount,
    DamagedRecord,
    DamagedGame,
    DamagedSetting,
}

/// A value that is one text.
#[derive(Deserialize)]
pub(super) struct Text {
    pub value: String,
}

pub(super) struct Values {
    pub storage: Box<dyn Storage>,
    /// Each value as it was last read or written, to tell what another tab has changed.
    seen: Vec<(String, String)>,
    /// Those that have occurred, and those among them that the player is yet to hear of.
    troubles: Vec<Trouble>,
    untold: Vec<Trouble>,
    /// The latest read or write was refused.
    is_refusing: bool,
}

impl Values {
    pub(super) fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, seen: Vec::new(), troubles: Vec::new(), untold: Vec::new(), is_refusing: false }
    }

    pub(super) fn keys(&self) -> Result<Vec<String>, Blocked> {
        self.storage.keys()
    }

    pub(super) fn raw(&self, key: &str) -> Result<Option<String>, Blocked> {
        self.storage.get(Area::Device, key)
    }

    /// The value's text, if it is not as this tab last saw it.
    pub(super) fn news(&mut self, key: &str) -> Result<Option<String>, Blocked> {
        let text = self.raw(key)?;
        let is_known = self.seen.iter().find(|seen| seen.0 == key).map(|seen| &seen.1) == text.as_ref();
        if !is_known {
            self.see(key, text.clone());
        }
        Ok(text.filter(|_| !is_known))
    }

    fn see(&mut self, key: &str, text: Option<String>) {
        self.seen.retain(|seen| seen.0 != key);
        self.seen.extend(text.map(|text| (key.to_owned(), text)));
    }

    pub(super) fn text(&mut self, key: &str, trouble: Trouble) -> Result<Option<String>, Blocked> {
        let parsed = self.raw(key)?.and_then(|text| self.parse::<Text>(VERSION, key, &text, trouble));
        Ok(parsed.map(|text| text.value))
    }

    pub(super) fn parse<T: DeserializeOwned>(
        &mut self,
        version: u32,
        key: &str,
        text: &str,
        trouble: Trouble,
    ) -> Option<T> {
        match versioned::read(version, text) {
            Ok(value) => return Some(value),
            Err(Unreadable::Newer) => self.report(Trouble::Newer),
            Err(Unreadable::Damaged) => self.set_aside(key, text, trouble),
        }
        None
    }

    /// Keeps a damaged value under another key, in case it can be mended.
    pub(super) fn set_aside(&mut self, key: &str, text: &str, trouble: Trouble) {
        self.report(trouble);
        if self.storage.set(Area::Device, &format!("{key}{DAMAGED}"), Some(text)).is_ok() {
            // If it stays, it is found again at the next load.
            let _ = self.storage.set(Area::Device, key, None);
        }
    }

    /// Writes or removes a value, unless a newer version has stored it.
    pub(super) fn set(&mut self, key: &str, text: Option<String>) -> Result<(), Blocked> {
        let old = self.raw(key)?;
        if old.as_ref().is_some_and(|old| versioned::is_newer(VERSION, old)) {
            self.report(Trouble::Newer);
        } else if old != text {
            self.storage.set(Area::Device, key, text.as_deref())?;
            self.see(key, text);
        }
        Ok(())
    }

    pub(super) fn set_text(&mut self, key: &str, value: &str) -> Result<(), Blocked> {
        self.set(key, Some(wrap(value)))
    }

    /// What this tab stored before a reload, or else what any tab stored last.
    pub(super) fn of_tab_or_device(&mut self, key: &str) -> Result<Option<(Area, String)>, Blocked> {
        let own = self.storage.get(Area::Tab, key).ok().flatten();
        Ok(match own.and_then(|text| versioned::read::<Text>(VERSION, &text).ok()) {
            Some(text) => Some((Area::Tab, text.value)),
            None => self.text(key, Trouble::DamagedGame)?.map(|value| (Area::Device, value)),
        })
    }

    pub(super) fn set_for_tab_and_device(&mut self, key: &str, value: &str) -> Result<(), Blocked> {
        // Without the tab's own copy, a reload falls back on the device's.
        let _ = self.storage.set(Area::Tab, key, Some(&wrap(value)));
        self.set_text(key, value)
    }

    /// Returns whether it went well.
    pub(super) fn note(&mut self, result: Result<(), Blocked>) -> bool {
        self.is_refusing = result.inspect_err(|Blocked| self.report(Trouble::Blocked)).is_err();
        !self.is_refusing
    }

    pub(super) fn forget_refusal(&mut self) -> bool {
        self.troubles.retain(|&trouble| trouble != Trouble::Blocked || self.is_refusing);
        !self.is_refusing
    }

    pub(super) fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
            self.untold.push(trouble);
        }
    }

    pub(super) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.untold)
    }
}

/// Names, numbers, facts and links have no character that JSON escapes.
pub(super) fn wrap(value: &str) -> String {
    debug_assert!(!value.contains(['"', '\\', '\n']));
    format!(r#"{{"version":{VERSION},"value":"{value}"}}"#)
}
