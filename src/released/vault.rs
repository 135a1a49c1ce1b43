//! Version 1 storage for a [`Session`](super::session::machine::Session). The app takes in what this writes.

use serde::de::DeserializeOwned;

use super::session::notice::{Notice, Topic};
use super::versioned::{self, FIRST_VERSION, Unreadable};
use crate::storage::backend::Blocked;
use crate::storage::first_version::{Ledger, Record, Settings, Table};

/// Text under keys, like `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Blocked>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), Blocked>;
}

#[derive(Clone, Copy)]
enum VaultSlot {
    Wins,
    Settings,
    Game,
    Record,
    /// The last record that could not be read, kept in case it can be mended.
    DamagedRecord,
}

impl VaultSlot {
    fn key(self) -> String {
        format!("four-in-a-row.{}", ["wins", "settings", "game", "record", "record.damaged"][self as usize])
    }

    fn title(self) -> &'static str {
        ["win count", "settings", "game", "record", "record"][self as usize]
    }
}

pub struct Vault<S> {
    store: S,
    /// What could not be stored, so that the game and the count go on until the page closes.
    unsaved: [Option<String>; 5],
    /// The last sound record and its text. Parsing a long one again would hold up the end of a game.
    known_record: Record,
    known_text: Option<String>,
    /// The ids of the games that this tab has held.
    our_rounds: Vec<u64>,
    /// Everything that the player has been told, so that it is said once.
    told: Vec<String>,
    has_untold: bool,
}

impl<S: Store> Vault<S> {
    pub fn new(store: S) -> Self {
        Self {
            store,
            unsaved: Default::default(),
            known_record: Record::default(),
            known_text: None,
            our_rounds: Vec::new(),
            told: Vec::new(),
            has_untold: false,
        }
    }

    pub fn settings(&mut self) -> Settings {
        self.load(VaultSlot::Settings)
    }

    pub fn table(&mut self) -> Table {
        let table: Table = self.load(VaultSlot::Game);
        self.our_rounds.extend(table.ids());
        table
    }

    pub fn ledger(&mut self) -> Ledger {
        Ledger { wins: self.wins(), record: self.record().unwrap_or_default() }
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        self.write(VaultSlot::Settings, versioned::write(FIRST_VERSION, settings));
    }

    /// Tabs share the one saved game, so another tab's game in progress is set aside, not written over.
    pub fn save_table(&mut self, mut table: Table) {
        for id in table.ids() {
            if !self.our_rounds.contains(&id) {
                self.our_rounds.push(id);
            }
        }
        table.park_games_of(self.load(VaultSlot::Game), &self.our_rounds);
        self.write(VaultSlot::Game, versioned::write(FIRST_VERSION, &table));
    }

    /// Changes what is stored now, not what was read earlier: another tab may have won meanwhile.
    pub fn change_ledger(&mut self, change: &mut dyn FnMut(&mut Ledger)) -> Ledger {
        let (wins, record) = (self.wins(), self.record());
        let is_damaged = record == Err(Unreadable::Damaged);
        let old = Ledger { wins, record: record.unwrap_or_default() };
        let mut ledger = old.clone();
        change(&mut ledger);
        // The count goes first, as it matters most and needs the least room.
        if ledger.wins != old.wins {
            self.write(VaultSlot::Wins, ledger.wins.to_string());
        }
        if ledger.record != old.record {
            if is_damaged && let Some(damaged) = self.read(VaultSlot::Record) {
                // Failing to keep rubbish is nothing to tell the player.
                let _ = self.store.set(&VaultSlot::DamagedRecord.key(), &damaged);
            }
            let text = versioned::write(FIRST_VERSION, &ledger.record);
            self.write(VaultSlot::Record, text.clone());
            (self.known_record, self.known_text) = (ledger.record.clone(), Some(text));
        }
        ledger
    }

    /// All that has gone wrong, if there is more of it than when this was last asked.
    pub fn take_notice(&mut self) -> Option<Notice> {
        std::mem::take(&mut self.has_untold).then(|| Notice::new(Topic::Storage, self.told.join(" ")))
    }

    fn wins(&mut self) -> u32 {
        let Some(text) = self.read(VaultSlot::Wins) else { return 0 };
        let cause = || {
            if versioned::is_newer(FIRST_VERSION, &text) { Unreadable::Newer } else { Unreadable::Damaged }
        };
        text.trim_ascii().parse().inspect_err(|_| self.report(VaultSlot::Wins, &cause())).unwrap_or(0)
    }

    fn record(&mut self) -> Result<Record, Unreadable> {
        let Some(text) = self.read(VaultSlot::Record) else { return Ok(Record::default()) };
        if !self.is_known(&text) {
            self.known_record = versioned::read(FIRST_VERSION, &text)
                .inspect_err(|cause| self.report(VaultSlot::Record, cause))?;
            self.known_text = Some(text);
        }
        Ok(self.known_record.clone())
    }

    fn is_known(&self, text: &str) -> bool {
        self.known_text.as_deref() == Some(text)
    }

    fn load<T: DeserializeOwned + Default>(&mut self, slot: VaultSlot) -> T {
        let Some(text) = self.read(slot) else { return T::default() };
        versioned::read(FIRST_VERSION, &text)
            .inspect_err(|cause| self.report(slot, cause))
            .unwrap_or_default()
    }

    fn read(&mut self, slot: VaultSlot) -> Option<String> {
        self.unsaved[slot as usize]
            .clone()
            .or_else(|| self.store.get(&slot.key()).inspect_err(|Blocked| self.report_blocked()).ok()?)
    }

    fn write(&mut self, slot: VaultSlot, text: String) {
        let key = slot.key();
        let saved = match self.store.get(&key) {
            Ok(Some(old)) if !self.is_known(&old) && versioned::is_newer(FIRST_VERSION, &old) => {
                self.report(slot, &Unreadable::Newer);
                false
            }
            // What cannot be read might be anything, so it is not written over either.
            readable => readable
                .and_then(|_| self.store.set(&key, &text))
                .inspect_err(|Blocked| self.report_blocked())
                .is_ok(),
        };
        self.unsaved[slot as usize] = (!saved).then_some(text);
    }

    fn report(&mut self, slot: VaultSlot, cause: &Unreadable) {
        let title = slot.title();
        self.tell(match cause {
            Unreadable::Newer => format!("A newer version saved the {title}, so this one leaves that alone."),
            Unreadable::Damaged => format!("The saved {title} could not be read."),
        });
    }

    fn report_blocked(&mut self) {
        self.tell(
            "This browser’s storage is blocked or full, so nothing is saved. You can still play.".into(),
        );
    }

    fn tell(&mut self, text: String) {
        if !self.told.contains(&text) {
            self.told.push(text);
            self.has_untold = true;
        }
    }
}
