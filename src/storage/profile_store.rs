//! Keeps one player's [`Profile`] in a tab and the device's storage in step.
//!
//! A tab catches up with storage before it acts and before it writes. It writes only what it has changed, so it never
//! overwrites what it has not read. A write that storage refuses is tried again next time.

use super::backend::{Area, Blocked, Storage};
use super::drafts::StoredDrafts;
use super::facts::{StoredFacts, random_device};
use super::file::import::Import;
use super::file::record_file::RecordFile;
use super::format::StorageError;
use super::games::{StoredGames, resume_game};
use super::keys::{OLD_DRAFT, PERSON, STAMP};
use super::players;
use super::prefixed::PrefixedStorage;
use super::settings::{read_settings, write_settings};
use super::values::Values;
use super::work::{read_device_work, resume_tab_work, write_work};
use crate::model::clock::Clock;
use crate::model::game::person::Person;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;

pub(crate) struct ProfileStore<S> {
    values: Values<PrefixedStorage<S>>,
    facts: Option<StoredFacts>,
    games: StoredGames,
    drafts: StoredDrafts,
    stamp: Option<String>,
    /// The number of keys after this tab's last read or write. `None` makes the next catch-up a full read.
    key_count: Option<usize>,
    has_resumed: bool,
    /// A reload of this tab will show this player, whoever other tabs switch to.
    is_pinned: bool,
}

impl<S: Storage> ProfileStore<S> {
    /// Opens the store of the player who played last.
    pub(crate) fn new(storage: S, seed: u64) -> Self {
        let first = PrefixedStorage::new(storage, KeyPrefix::FIRST);
        Self::within(first.of(players::last_player(&first).unwrap_or_default()), seed)
    }

    fn within(storage: PrefixedStorage<S>, seed: u64) -> Self {
        let (games, drafts, has_resumed, is_pinned) = Default::default();
        let values = Values::new(storage, seed);
        Self { values, facts: None, games, drafts, stamp: None, key_count: None, has_resumed, is_pinned }
    }

    /// Opens the store of another player on the same device.
    pub(crate) fn of(&mut self, key_prefix: KeyPrefix) -> Self {
        Self::within(self.values.storage.of(key_prefix), self.values.random_id())
    }

    pub(crate) fn key_prefix(&self) -> KeyPrefix {
        self.values.storage.key_prefix
    }

    /// Makes a reload of this tab show this player, once the device has more than one.
    pub(crate) fn pin(&mut self, profile: &Profile) {
        if profile.players.is_shared() && !std::mem::replace(&mut self.is_pinned, true) {
            players::note_last_player(&self.values.storage, Area::Tab);
        }
    }

    /// Records a switch to this player, so that this tab and new tabs show them.
    pub(crate) fn note_switch(&self) {
        for area in [Area::Tab, Area::Device] {
            players::note_last_player(&self.values.storage, area);
        }
    }

    /// Stores the player's name and picture. For a new key prefix, this creates the player.
    pub(crate) fn save_person(&mut self, person: &Person) -> Result<(), Blocked> {
        players::write_person(&mut self.values, person)?;
        self.change_stamp();
        self.key_count = None;
        Ok(())
    }

    pub(crate) fn delete_player(&mut self) -> Result<(), Blocked> {
        players::delete(&mut self.values)
    }

    /// Reads what other tabs have stored. Returns false if storage refused, or if the player has been deleted.
    pub(crate) fn read(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        self.key_count = None;
        let result = match self.read_player_list(profile) {
            Ok(None) => return false,
            Ok(Some((key_count, keys))) => self.read_all(profile, key_count, &keys, clock),
            Err(Blocked) => Err(Blocked),
        };
        self.values.note(result)
    }

    /// Like [`Self::read`], but skips the read if a quick check finds storage unchanged. The check protects a tab that
    /// has not received the browser's `storage` event yet, and covers all that a write could overwrite.
    pub(crate) fn catch_up(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        self.is_unchanged(profile) || self.read(profile, clock)
    }

    /// Whether a quick check finds storage as this tab left it.
    pub(crate) fn is_unchanged(&self, profile: &Profile) -> bool {
        self.look(profile).unwrap_or(false)
    }

    /// Checks the stamp, the win count and the games in use. Any other write that matters changes the number of keys.
    fn look(&self, profile: &Profile) -> Result<bool, Blocked> {
        let (storage, Some(facts)) = (&self.values.storage, &self.facts) else { return Ok(false) };
        let stamp = STAMP.format.read(storage, Area::Device, STAMP.name)?.valid().map(|text| text.value);
        Ok(self.key_count == Some(storage.key_count()?)
            && self.stamp == stamp
            && facts.is_count_unchanged(storage)?
            && self.games.are_unchanged(storage, profile)?)
    }

    /// Returns the number of all keys and the player's own keys, or `None` if the player has been deleted.
    fn read_player_list(&mut self, profile: &mut Profile) -> Result<Option<(usize, Vec<String>)>, Blocked> {
        // This read only serves to report a damaged value and set it aside.
        self.values.get(&PERSON)?;
        let (storage, players) = (&self.values.storage, &mut profile.players);
        let (key_count, keys) = (storage.key_count()?, storage.whole.keys()?);
        players.all = players::read_players(storage, &keys)?;
        players.owner.key_prefix = storage.key_prefix;
        let Some(owner) = players.get(storage.key_prefix) else { return Ok(None) };
        players.owner = owner.clone();
        Ok(Some((key_count, storage.own_keys(&keys))))
    }

    fn read_all(
        &mut self,
        profile: &mut Profile,
        key_count: usize,
        keys: &[String],
        clock: Clock,
    ) -> Result<(), Blocked> {
        let values = &mut self.values;
        self.stamp = values.text(&STAMP)?;
        read_settings(values, profile)?;
        read_device_work(values, &mut profile.work, keys)?;
        self.drafts.read(values, &mut profile.drafts, keys)?;
        self.games.read(values, profile, keys)?;
        StoredFacts::read(&mut self.facts, values, profile, keys, clock)?;
        if !self.has_resumed {
            resume_game(values, profile)?;
            resume_tab_work(values, &mut profile.work);
            profile.old_draft = values.of_tab_or_device(&OLD_DRAFT)?.map(|found| found.1).unwrap_or_default();
        }
        (self.key_count, self.has_resumed) = (Some(key_count), true);
        Ok(())
    }

    /// Stores what this tab has changed. Call it only straight after catching up has succeeded.
    pub(crate) fn write(&mut self, profile: &mut Profile) {
        let needs_stamp = !profile.drafts.unsaved.is_empty()
            || !profile.work.device.unsaved.is_empty()
            || profile.unsaved.facts.iter().any(|fact| fact.kind.study().is_some());
        let values = &mut self.values;
        // A finished game is stored only after its result, or a reload would lose the result. Likewise, a draft is
        // removed only after its save is stored.
        let facts = self.facts.as_mut().ok_or(Blocked).and_then(|facts| facts.write(values, profile));
        let games = self.games.write(values, profile, facts.is_ok());
        let drafts = if facts.is_ok() { self.drafts.write(values, &mut profile.drafts) } else { Ok(()) };
        let settings = write_settings(values, profile);
        let work = write_work(values, &mut profile.work);
        values.note(facts.and(games).and(drafts).and(settings).and(work));
        if needs_stamp {
            self.change_stamp();
        }
        self.key_count = self.values.storage.key_count().ok();
    }

    /// If storage refuses, other tabs still have the browser's `storage` event.
    fn change_stamp(&mut self) {
        let stamp = self.values.random_id().to_string();
        if self.values.set_text(&STAMP, stamp.clone()).is_ok() {
            self.stamp = Some(stamp);
        }
    }

    /// Catches up with storage, and works out what a file would add to it.
    pub(crate) fn plan_import(
        &mut self,
        profile: &mut Profile,
        file: &RecordFile,
        clock: Clock,
    ) -> Result<Import, Blocked> {
        if !self.read(profile, clock) {
            return Err(Blocked);
        }
        let was_reset = self.facts.as_ref().is_some_and(StoredFacts::was_reset);
        Ok(Import::of(file, profile, was_reset, random_device(&mut self.values), clock))
    }

    /// Stores all of an import that has just been planned, or none of it.
    pub(crate) fn import(&mut self, profile: &mut Profile, import: Import) -> Result<(), Blocked> {
        let (Import { facts, games, restored_wins, .. }, Some(stored)) = (import, &mut self.facts) else {
            return Err(Blocked);
        };
        if facts.is_empty() && games.is_empty() {
            return Ok(());
        }
        stored.write(&mut self.values, profile)?;
        let (ended, unfinished): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.round.is_over());
        let surplus_wins = profile.surplus_wins;
        profile.surplus_wins = surplus_wins.saturating_sub(restored_wins);
        let added =
            self.games.add(&mut self.values, &unfinished, |values| stored.add(values, profile, facts));
        added.inspect_err(|_| profile.surplus_wins = surplus_wins)?;
        unfinished.into_iter().for_each(|game| profile.games.insert(game));
        ended.into_iter().for_each(|game| profile.keep(game));
        self.change_stamp();
        Ok(())
    }

    pub(crate) fn reset(&mut self, profile: &mut Profile, clock: Clock) -> Result<(), Blocked> {
        let (true, Some(stored)) = (self.read(profile, clock), self.facts.take()) else {
            return Err(Blocked);
        };
        stored.reset(&mut self.values, profile)?;
        self.change_stamp();
        Ok(())
    }

    /// Whether storage accepted the latest read or write. If so, the next refusal is reported again.
    pub(crate) fn has_recovered(&mut self) -> bool {
        self.values.forget_refusal()
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.values.has_errors()
    }

    /// Returns the errors since the last call. Each kind of damage is reported only once.
    pub(crate) fn take_errors(&mut self) -> Vec<StorageError> {
        self.values.take_errors()
    }
}
