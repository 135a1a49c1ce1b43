//! Keeps a tab's [`Profile`] and the device's storage in step.
//!
//! A tab catches up before it acts and before it writes. It writes only what it has changed, so it
//! never replaces what it has not read, and what storage refuses waits for the next time.

use super::backend::{Blocked, Storage};
use super::facts::{StoredFacts, random_device};
use super::format::Trouble;
use super::games::{StoredGames, resume_game};
use super::keys::DRAFT;
use super::record_file::{RecordFile, may_count_twice};
use super::settings::{read_settings, write_settings};
use super::values::Values;
use crate::model::clock::Clock;
use crate::model::profile::Profile;

pub(crate) struct Saves<S> {
    values: Values<S>,
    facts: Option<StoredFacts>,
    games: StoredGames,
    /// As this tab left it. `None` unless the latest read was whole.
    key_count: Option<usize>,
    has_resumed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    NothingNew,
    Added { games: usize, may_count_twice: bool },
}

impl<S: Storage> Saves<S> {
    pub(crate) fn new(storage: S, seed: u64) -> Self {
        let values = Values::new(storage, seed);
        Self { values, facts: None, games: StoredGames::default(), key_count: None, has_resumed: false }
    }

    /// Takes in what other tabs have stored. Returns whether all of it could be read.
    pub(crate) fn read(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        self.key_count = None;
        let result = self.read_all(profile, clock);
        self.values.note(result)
    }

    /// As [`Self::read`], but first it takes a quick look, and mostly finds nothing to read. The look is for
    /// a tab that has yet to hear the browser's `storage` event, and covers all that a write could harm.
    pub(crate) fn catch_up(&mut self, profile: &mut Profile, clock: Clock) -> bool {
        self.is_unchanged(profile).unwrap_or(false) || self.read(profile, clock)
    }

    fn is_unchanged(&self, profile: &Profile) -> Result<bool, Blocked> {
        let (storage, Some(facts)) = (&self.values.storage, &self.facts) else { return Ok(false) };
        Ok(self.key_count == Some(storage.key_count()?)
            && facts.are_unchanged(storage)?
            && self.games.are_unchanged(storage, profile)?)
    }

    fn read_all(&mut self, profile: &mut Profile, clock: Clock) -> Result<(), Blocked> {
        let values = &mut self.values;
        let (key_count, keys) = (values.storage.key_count()?, values.storage.keys()?);
        read_settings(values, profile)?;
        self.games.read(values, profile, &keys)?;
        StoredFacts::read(&mut self.facts, values, profile, &keys, clock)?;
        if !self.has_resumed {
            resume_game(values, profile)?;
            if !profile.unsaved.draft {
                profile.draft = values.of_tab_or_device(&DRAFT)?.map(|found| found.1).unwrap_or_default();
            }
        }
        (self.key_count, self.has_resumed) = (Some(key_count), true);
        Ok(())
    }

    /// Stores what this tab has changed. Call it only straight after catching up has succeeded.
    pub(crate) fn write(&mut self, profile: &mut Profile) {
        let values = &mut self.values;
        // A game is not stored as finished before its result is, or a reload would lose the result.
        let results = self.facts.as_mut().ok_or(Blocked).and_then(|facts| facts.write(values, profile));
        let games = self.games.write(values, profile, results.is_ok());
        let settings = write_settings(values, profile);
        let draft = write_draft(values, profile);
        values.note(results.and(games).and(settings).and(draft));
        self.key_count = values.storage.key_count().ok();
    }

    /// Adds a file's facts to storage, or changes nothing.
    pub(crate) fn import(
        &mut self,
        profile: &mut Profile,
        file: &RecordFile,
        clock: Clock,
    ) -> Result<Imported, Blocked> {
        let (true, Some(stored)) = (self.read(profile, clock), &mut self.facts) else { return Err(Blocked) };
        let facts = file.new_facts(&profile.facts, random_device(&mut self.values), clock);
        if facts.is_empty() {
            return Ok(Imported::NothingNew);
        }
        let games = facts.iter().filter(|fact| fact.game().is_some() && profile.facts.get(fact.id).is_none());
        let imported =
            Imported::Added { games: games.count(), may_count_twice: may_count_twice(&facts, profile) };
        stored.write(&mut self.values, profile)?;
        stored.add(&mut self.values, profile, facts)?;
        Ok(imported)
    }

    pub(crate) fn reset(&mut self, profile: &mut Profile, clock: Clock) -> Result<(), Blocked> {
        let (true, Some(mut stored)) = (self.read(profile, clock), self.facts.take()) else {
            return Err(Blocked);
        };
        stored.reset(&mut self.values, profile)
    }

    /// Whether a write has gone through since storage last refused one. If so, the next refusal is told again.
    pub(crate) fn has_recovered(&mut self) -> bool {
        self.values.forget_refusal()
    }

    /// What has gone wrong since this was last asked. Each kind is reported once.
    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        self.values.take_troubles()
    }
}

fn write_draft(values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
    if profile.unsaved.draft {
        values.set_for_tab_and_device(&DRAFT, profile.draft.clone())?;
        profile.unsaved.draft = false;
    }
    Ok(())
}
