//! Keeps one player's [`Profile`] in a tab and the device's storage in step.
//!
//! A tab catches up with storage before it acts and before it writes. It writes only what it has changed, so it never
//! overwrites what it has not read. A write that storage refuses is tried again next time.

use indexmap::IndexMap;

use super::backend::{Area, Blocked, Storage};
use super::drafts::StoredDrafts;
use super::facts::StoredFacts;
use super::format::StorageError;
use super::games::{StoredGames, follow_facts, resume_game};
use super::keys::{PERSON, STAMP};
use super::last_import::{ChangedGame, LastImport, fingerprint};
use super::older::small_values;
use super::players;
use super::prefixed::PrefixedStorage;
use super::settings::{read_settings, write_settings};
use super::values::Values;
use super::work::{read_device_work, resume_tab_work, write_work};
use crate::model::clock::{Clock, Day};
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::Person;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::model::record::fact::Fact;

pub(crate) struct ProfileStore<S> {
    values: Values<PrefixedStorage<S>>,
    facts: Option<StoredFacts>,
    games: StoredGames,
    drafts: StoredDrafts,
    stamp: Option<String>,
    /// The number of keys after this tab's last read or write. `None` makes the next catch-up a full read.
    key_count: Option<usize>,
    has_resumed: bool,
    /// Values in an earlier format have been taken in, and can go once the profile is saved.
    has_older_values: bool,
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
        let (games, drafts, has_resumed, has_older_values, is_pinned) = Default::default();
        let values = Values::new(storage, seed);
        Self {
            values,
            facts: None,
            games,
            drafts,
            stamp: None,
            key_count: None,
            has_resumed,
            has_older_values,
            is_pinned,
        }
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
    pub(crate) fn save_person(&mut self, person: Person) -> Result<(), Blocked> {
        players::write_person(&mut self.values, person, false)?;
        self.change_stamp();
        self.key_count = None;
        Ok(())
    }

    pub(crate) fn delete_player(&mut self, id: u64) -> Result<(), Blocked> {
        players::delete(&mut self.values, id)
    }

    /// Reads what other tabs have stored. Returns false if storage refused, or if the player has been deleted.
    pub(crate) fn read(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        (self.key_count, profile.now) = (None, clock.time());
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
        (players.all, players.deleted) = players::read_players(storage, &keys)?;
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
        self.has_older_values = small_values::take_in(values, profile, keys)?;
        follow_facts(values, profile);
        if !self.has_resumed {
            resume_game(values, profile)?;
            resume_tab_work(values, &mut profile.work);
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
        if values.note(facts.and(games).and(drafts).and(settings).and(work)) && self.has_older_values {
            self.has_older_values = small_values::remove(values).is_err();
        }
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

    /// Stores what has just been planned for the import with this id. Each game that it changes is added to `changed`
    /// first, so that [`Self::undo_import`] can also take back an import that storage has refused half-way.
    pub(crate) fn import(
        &mut self,
        profile: &mut Profile,
        facts: Vec<Fact>,
        games: IndexMap<u64, Option<OpenGame>>,
        id: u64,
        changed: &mut Vec<ChangedGame>,
    ) -> Result<(), Blocked> {
        self.facts.as_mut().ok_or(Blocked)?.import(&mut self.values, profile, facts, id)?;
        for (id, game) in games {
            changed.push(ChangedGame {
                id,
                before: profile.game(id).cloned(),
                after: game.as_ref().map(fingerprint),
            });
            self.put_game(profile, id, game)?;
        }
        self.change_stamp();
        Ok(())
    }

    /// Takes back the facts of the import with this id, and its changes to games that have not been played on since.
    pub(crate) fn undo_import(
        &mut self,
        profile: &mut Profile,
        id: u64,
        changed: &[ChangedGame],
        clock: Clock,
    ) -> Result<(), Blocked> {
        let (true, Some(stored)) = (self.read(profile, clock), self.facts.take()) else {
            return Err(Blocked);
        };
        stored.undo_import(&mut self.values, id)?;
        for ChangedGame { id, before, after } in changed {
            if profile.game(*id).is_none_or(|game| Some(fingerprint(game)) == *after) {
                // With more rewrites, the earlier game also replaces the imported one in other tabs.
                let rewrites = profile.game(*id).map_or(0, |game| game.rewrites.saturating_add(1));
                let before =
                    before.clone().map(|game| OpenGame { rewrites: rewrites.max(game.rewrites), ..game });
                self.put_game(profile, *id, before)?;
            }
        }
        self.change_stamp();
        self.read(profile, clock).then_some(()).ok_or(Blocked)
    }

    /// Stores a game at once, or removes it for `None`.
    fn put_game(&mut self, profile: &mut Profile, id: u64, game: Option<OpenGame>) -> Result<(), Blocked> {
        self.games.write_game(&mut self.values, id, game.as_ref())?;
        profile.games.remove(id);
        game.into_iter().for_each(|game| profile.games.insert(game));
        Ok(())
    }

    pub(crate) fn last_import(&mut self, today: Day) -> Option<LastImport> {
        LastImport::read(&mut self.of(KeyPrefix::FIRST).values, today).ok().flatten()
    }

    pub(crate) fn set_last_import(&mut self, import: Option<&LastImport>) -> Result<(), Blocked> {
        LastImport::write(import, &mut self.of(KeyPrefix::FIRST).values)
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
