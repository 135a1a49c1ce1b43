//! The record: its facts, the win count that mirrors them, and version 1's record beside them.

use indexmap::IndexSet;

use super::backend::{Area, Blocked, ReadFailure, Storage};
use super::batches::{BatchFamily, Batches, reset_batch};
use super::format::{StorageError, Stored, is_newer};
use super::keys::{DAMAGED, DEVICE, OLD_RECORD, RESET, WINS, WINS_VERSION};
use super::older::first_version::{Ledger, Record};
use super::older::upgrade;
use super::values::Values;
use crate::model::clock::Clock;
use crate::model::people::friend::changes::spent_facts;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::model::record::game_result::ended_by;
use crate::model::training::saved_studies::{SavedStudies, part_from_stored};

/// The number of device ids that fit in three base-64 digits.
const DEVICES: u64 = 1 << 18;
/// How many of the latest facts are searched for a result that was stored when its game's last moves were not.
const LATEST_FACTS: usize = 200;

/// What storage held when the facts were last read from it.
pub(super) struct StoredFacts {
    batches: Batches,
    count: Stored<u32>,
    old_record: Option<Record>,
    /// The facts from version 1's record that are not in a batch yet.
    upgraded: Vec<Fact>,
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
        let (count, old_record, reset) =
            (read_count(&values.storage)?, values.get(&OLD_RECORD)?, values.text(&RESET)?);
        let keys: IndexSet<&String> = keys.iter().filter(|key| BatchFamily::of_key(key).is_some()).collect();
        let is_reset = seen.as_ref().is_some_and(|seen| seen.batches.reset() != reset.as_ref());
        let is_same = |seen: &Self| {
            seen.count == count && seen.old_record == old_record && seen.batches.are_all_of(&keys)
        };
        if !is_reset && seen.as_ref().is_some_and(is_same) {
            return Ok(());
        }
        read_device(values, profile)?;

        let (mut batches, mut stored) = (Batches::new(reset), Vec::new());
        for key in &keys {
            stored.extend(batches.read(values, key)?);
        }
        let mut facts = Facts::default();
        facts.add(stored);

        match count {
            Stored::Newer => values.report(StorageError::Newer),
            Stored::Damaged => values.report(StorageError::DamagedCount),
            Stored::Missing | Stored::Valid(_) => {}
        }
        let wins = count.valid().unwrap_or(0);
        // Once there are batches, the count includes their wins too, so it no longer describes the old record.
        let ledger =
            old_record.clone().map(|record| Ledger { wins: if keys.is_empty() { wins } else { 0 }, record });
        let upgraded =
            ledger.map_or(Vec::new(), |ledger| upgrade::new_facts(&ledger, &facts, profile.device, clock));
        if !upgraded.is_empty() {
            facts.add(upgraded.clone());
        }
        profile.surplus_wins = wins.saturating_sub(facts.totals().wins);

        // This tab's unsaved facts are ordered after those that other tabs have stored meanwhile.
        for (fact, order) in profile.unsaved.facts.iter_mut().zip(facts.next_order()..) {
            fact.order = order;
        }
        part_from_stored(&mut profile.unsaved.facts, &facts);
        if !profile.unsaved.facts.is_empty() {
            facts.add(profile.unsaved.facts.clone());
        }
        profile.facts = facts;
        if is_reset {
            profile.follow_reset();
        }
        let latest = profile.facts.iter().rev().take(LATEST_FACTS);
        for game in ended_by(profile.games.iter(), latest.filter_map(|fact| Some((fact.id, fact.game()?)))) {
            profile.keep(game);
        }
        *seen = Some(Self { batches, count, old_record, upgraded });
        Ok(())
    }

    pub(super) fn was_reset(&self) -> bool {
        self.batches.reset().is_some()
    }

    /// Whether the stored win count is still the one that this tab last saw.
    pub(super) fn is_count_unchanged(&self, storage: &impl Storage) -> Result<bool, Blocked> {
        Ok(read_count(storage)? == self.count)
    }

    pub(super) fn write(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
    ) -> Result<(), Blocked> {
        if !profile.unsaved.facts.is_empty() || !self.upgraded.is_empty() {
            let unsaved = [&self.upgraded[..], &profile.unsaved.facts].concat();
            self.add(values, profile, unsaved)?;
            (self.upgraded, profile.unsaved.facts) = (Vec::new(), Vec::new());
            // A failure here loses no facts, and joining is tried again after the next write.
            let _ = self.batches.join_small_ones(values);
        }
        self.write_count(values, profile.wins())
    }

    /// Stores all of the facts or none.
    pub(super) fn add(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
        mut facts: Vec<Fact>,
    ) -> Result<(), Blocked> {
        // The surplus wins are stored as a fact now, since they can be told only by comparing the count with the facts.
        facts.extend(profile.surplus_fact());
        if values.text(&DEVICE)?.is_none() {
            values.set_text(&DEVICE, profile.device.to_string())?;
        }
        self.batches.add(values, &facts)?;
        let has_studies = facts.iter().any(|fact| fact.kind.study().is_some());
        facts.retain(|fact| profile.facts.lacks(fact));
        if !facts.is_empty() {
            profile.facts.add(facts);
        }
        profile.surplus_wins = 0;
        if has_studies {
            // A failure here loses no saves, and trimming is tried again after the next save.
            let _ = self.batches.trim_studies(values, &SavedStudies::of(&profile.facts));
        }
        Ok(())
    }

    fn write_count(&mut self, values: &mut Values<impl Storage>, wins: u32) -> Result<(), Blocked> {
        let is_due = match self.count {
            Stored::Missing => wins > 0,
            Stored::Valid(stored) => stored != wins,
            Stored::Newer => false,
            Stored::Damaged => true,
        };
        if is_due {
            values.storage.set(Area::Device, WINS, &wins)?;
            self.count = Stored::Valid(wins);
        }
        Ok(())
    }

    /// Wipes the results and the progress. Studies and unfinished games stay. It works when storage is full.
    pub(super) fn reset(
        &self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
    ) -> Result<(), Blocked> {
        let spent = spent_facts(&profile.facts);
        let stays = |fact: &Fact| fact.kind.outlives_reset() && !spent.contains(&fact.id);
        for key in &values.storage.keys()? {
            if let Some(family) = BatchFamily::of_key(key) {
                reset_batch(values, key, family, &stays)?;
            } else if key.ends_with(DAMAGED)
                || (key == OLD_RECORD.name
                    && !is_newer(&values.storage, Area::Device, key, OLD_RECORD.format.version)?)
            {
                values.storage.remove(key)?;
            }
        }
        // The count goes last: a tab that saw it fall before the facts had gone would raise it again.
        if !matches!(self.count, Stored::Missing | Stored::Newer) {
            values.storage.set(Area::Device, WINS, &0).or_else(|Blocked| values.storage.remove(WINS))?;
        }
        profile.unsaved.facts.retain(stays);
        profile.follow_reset();
        // If this write fails, the only harm is that other tabs keep a finished game on their boards.
        let token = values.random_id().to_string();
        let _ = values.set_text(&RESET, token);
        Ok(())
    }
}

fn read_count(storage: &impl Storage) -> Result<Stored<u32>, Blocked> {
    match storage.get::<u32>(Area::Device, WINS) {
        Ok(count) => Ok(count.map_or(Stored::Missing, Stored::Valid)),
        Err(ReadFailure::Malformed) if is_newer(storage, Area::Device, WINS, WINS_VERSION)? => {
            Ok(Stored::Newer)
        }
        Err(ReadFailure::Malformed) => Ok(Stored::Damaged),
        Err(ReadFailure::Blocked) => Err(Blocked),
    }
}

/// Reads the device's id. Until some tab has stored one, each tab uses a random id of its own.
fn read_device(values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
    let stored = values.text(&DEVICE)?.and_then(|text| text.parse().ok());
    let own = Some(profile.device).filter(|&device| device != 0);
    profile.device = stored.or(own).unwrap_or_else(|| random_device(values));
    for fact in &mut profile.unsaved.facts {
        if let FactKind::Game(game) = &mut fact.kind {
            game.device = profile.device;
        }
    }
    Ok(())
}

pub(super) fn random_device(values: &mut Values<impl Storage>) -> u32 {
    (1 + values.random_id() % (DEVICES - 1)) as u32
}
