//! The record in storage: its facts, and the win count beside them.

use super::backend::{Blocked, Storage};
use super::batches::{Batches, import_prefix, is_batch_key, reset_batch};
use super::keys::{DAMAGED, DEVICE, RESET};
use super::older::migration::Migration;
use super::older::open_game::follow_older_results;
use super::values::Values;
use super::win_count::StoredWins;
use crate::model::clock::Clock;
use crate::model::people::friend::changes::spent_facts;
use crate::model::people::profile::Profile;
use crate::model::record::fact::Fact;
use crate::model::record::facts::Facts;
use crate::model::training::saved_studies::part_from_stored;

/// What storage held when the facts were last read from it.
pub(super) struct StoredFacts {
    batches: Batches,
    wins: StoredWins,
    /// The value under [`RESET`].
    reset: Option<String>,
    /// The facts for wins whose games are lost. They are stored only along with the next new fact, because a record that
    /// another tab is half-way through resetting looks just the same.
    lost_wins: Vec<Fact>,
    /// What is still stored in an earlier format.
    migration: Option<Migration>,
}

impl StoredFacts {
    /// Brings the profile's facts up to date, and `seen` with them.
    pub(super) fn read(
        seen: &mut Option<Self>,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
        keys: &[String],
        clock: Clock,
    ) -> Result<(), Blocked> {
        let (wins, reset) = (StoredWins::read(values)?, values.text(&RESET)?);
        let is_reset = seen.as_ref().is_some_and(|seen| seen.reset != reset);
        let is_same = |seen: &Self| seen.wins == wins && seen.batches.are_all_of(keys);
        if !is_reset && seen.as_ref().is_some_and(is_same) && !Migration::is_needed(keys) {
            return Ok(());
        }
        // Until some tab has stored the device's id, each tab uses a random one of its own.
        let stored_device = values.text(&DEVICE)?.and_then(|text| text.parse().ok());
        let own_device = Some(profile.device).filter(|&device| device != 0);
        profile.device = stored_device.or(own_device).unwrap_or_else(|| random_device(values));

        let (batches, stored) = Batches::read(values, keys)?;
        let mut facts = Facts::from(stored);
        let first_count = wins.only_count().filter(|_| batches.is_empty());
        let migration = Migration::read(values, keys, &facts, first_count, profile, clock)?;
        facts.add(migration.iter().flat_map(Migration::facts).cloned().collect());
        // After damage, the lost games may have been imported from any device.
        let is_damaged = values.storage.keys()?.iter().any(|key| key.ends_with(DAMAGED));
        let lost_wins = wins.lost_wins(&facts, (!is_damaged).then_some(profile.device), clock.time());
        facts.add(lost_wins.clone());

        // This tab's unsaved facts come after those that other tabs have stored meanwhile.
        let mut latest = facts.latest_time();
        for fact in &mut profile.unsaved.facts {
            latest = fact.time.max(latest.next());
            fact.time = latest;
        }
        part_from_stored(&mut profile.unsaved.facts, &facts);
        facts.add(profile.unsaved.facts.clone());
        profile.facts = facts;
        if migration.is_some() {
            follow_older_results(profile);
        }
        if is_reset {
            profile.follow_reset();
        }
        *seen = Some(Self { batches, wins, reset, lost_wins, migration });
        Ok(())
    }

    /// Whether the stored win count is still the one that this tab last saw.
    pub(super) fn is_count_unchanged(&self, storage: &impl Storage) -> Result<bool, Blocked> {
        self.wins.is_unchanged(storage)
    }

    pub(super) fn write(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
    ) -> Result<(), Blocked> {
        if let Some(migration) = &mut self.migration {
            store_device(values, profile.device)?;
            migration.run(values, &mut self.batches)?;
            self.migration = None;
        }
        if !profile.unsaved.facts.is_empty() {
            store_device(values, profile.device)?;
            self.batches.add(values, [&self.lost_wins[..], &profile.unsaved.facts].concat(), None)?;
            self.lost_wins.clear();
            let saved = std::mem::take(&mut profile.unsaved.facts);
            // A failure to trim or to join loses no facts, and both are tried again after a later write.
            if saved.iter().any(|fact| fact.kind.study().is_some()) {
                let _ = self.batches.trim_studies(values);
            }
            let _ = self.batches.join_small_ones(values);
        }
        self.wins.write(values, &profile.facts)
    }

    /// Stores the facts of the import with this id, or none of them.
    pub(super) fn import(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
        facts: Vec<Fact>,
        import: u64,
    ) -> Result<(), Blocked> {
        self.write(values, profile)?;
        store_device(values, profile.device)?;
        self.batches.add(values, self.lost_wins.clone(), None)?;
        self.lost_wins.clear();
        self.batches.add(values, facts.clone(), Some(import))?;
        profile.facts.add(facts);
        self.wins.write(values, &profile.facts)
    }

    /// Removes the facts that the import with this id has stored.
    pub(super) fn undo_import(
        mut self,
        values: &mut Values<impl Storage>,
        import: u64,
    ) -> Result<(), Blocked> {
        let prefix = import_prefix(import);
        let (imported, others): (Vec<_>, Vec<_>) =
            values.storage.keys()?.into_iter().partition(|key| key.starts_with(&prefix));
        if imported.is_empty() {
            return Ok(());
        }
        let remaining = Facts::from(Batches::read(values, &others)?.1);
        imported.iter().try_for_each(|key| values.storage.remove(key))?;
        self.wins.write(values, &remaining)
    }

    /// Wipes the results and the progress. Studies and unfinished games stay. It works when storage is full.
    pub(super) fn reset(
        mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
    ) -> Result<(), Blocked> {
        let spent = spent_facts(&profile.facts);
        let stays = |fact: &Fact| fact.kind.outlives_reset() && !spent.contains(&fact.id);
        if let Some(migration) = &mut self.migration {
            migration.reset(values, &stays)?;
        }
        for key in &values.storage.keys()? {
            if is_batch_key(key) {
                reset_batch(values, key, &stays)?;
            } else if key.ends_with(DAMAGED) {
                values.storage.remove(key)?;
            }
        }
        // The count goes last: a tab that saw it fall before the facts had gone would raise it again.
        self.wins.write(values, &Facts::default())?;
        profile.unsaved.facts.retain(stays);
        profile.follow_reset();
        // With a new id, the games in a backup from before now are never taken for later ones that were lost.
        profile.device = random_device(values);
        let _ = values.set_text(&DEVICE, profile.device.to_string());
        // If this write fails, the only harm is that other tabs keep a finished game on their boards.
        let token = values.random_id().to_string();
        let _ = values.set_text(&RESET, token);
        Ok(())
    }
}

fn store_device(values: &mut Values<impl Storage>, device: u32) -> Result<(), Blocked> {
    if values.text(&DEVICE)?.is_none() {
        values.set_text(&DEVICE, device.to_string())?;
    }
    Ok(())
}

/// The id is neither 0 nor the greatest number, which the totals keep for wins from no known device.
fn random_device(values: &mut Values<impl Storage>) -> u32 {
    1 + (values.random_id() % u64::from(u32::MAX - 1)) as u32
}
