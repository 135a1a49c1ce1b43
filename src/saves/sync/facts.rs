//! Facts are stored in batches. A batch gets a new key and is never changed, so tabs cannot write
//! over each other, and finishing a game costs the same however many came before.

use super::Saves;
use super::values::{DAMAGED, Text, Trouble, VERSION, wrap};
use crate::saves::record_file::may_count_twice;
use crate::saves::versioned::{self, FIRST_VERSION};
use crate::saves::{Area, Blocked, RecordFile, fact_line, upgrade};
use crate::state::clock::Clock;
use crate::state::facts::{Body, Fact, Facts};
use crate::state::id::derived_id;
use crate::state::profile::Profile;
use crate::state::{Ledger, Record};

const PREFIX: &str = "facts.";
const WINS: &str = "wins";
const DEVICE: &str = "device";
/// Changes at each Reset.
const RESET: &str = "reset";
const OLD_RECORD: &str = "record";

/// When so many batches are small, they are joined into one.
const MAX_SMALL_BATCHES: usize = 16;
const SMALL_BATCH_BYTES: usize = 16_000;
/// Three stored digits.
const DEVICES: u64 = 1 << 18;

/// What storage held when the facts were last read from it.
#[derive(Default, PartialEq, Eq)]
struct Sources {
    count: Option<String>,
    old_record: Option<String>,
    reset: Option<String>,
}

#[derive(Default)]
pub(super) struct Seen {
    sources: Option<Sources>,
    /// Every batch's key, with its lines if it is small and sound.
    batches: Vec<(String, Option<String>)>,
    /// Those of version 1's record that no batch has yet.
    upgraded: Vec<Fact>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Imported {
    NothingNew,
    Added { games: usize, may_count_twice: bool },
}

/// The fact that keeps the wins that only the stored count knows of.
pub(in crate::saves) fn surplus_fact(profile: &Profile) -> Option<Fact> {
    let earlier = profile.facts.iter().filter(|fact| matches!(fact.body, Body::UnlistedWins(_))).count();
    let id = derived_id(&[profile.device.into(), profile.surplus_wins.into(), earlier as u64]);
    (profile.surplus_wins > 0).then_some(Fact {
        id,
        order: 0,
        body: Body::UnlistedWins(profile.surplus_wins),
    })
}

fn is_batch(key: &str) -> bool {
    key.starts_with(PREFIX) && !key.ends_with(DAMAGED)
}

impl Saves {
    pub(super) fn read_facts(
        &mut self,
        profile: &mut Profile,
        keys: &[String],
        clock: Clock,
    ) -> Result<(), Blocked> {
        let sources = Sources {
            count: self.values.raw(WINS)?,
            old_record: self.values.raw(OLD_RECORD)?,
            reset: self.values.raw(RESET)?,
        };
        let keys: Vec<&String> = keys.iter().filter(|key| is_batch(key)).collect();
        let is_seen = |key: &&String| self.facts.batches.iter().any(|batch| batch.0 == **key);
        if self.facts.sources.as_ref() == Some(&sources)
            && keys.len() == self.facts.batches.len()
            && keys.iter().all(is_seen)
        {
            return Ok(());
        }
        self.read_device(profile)?;

        let (mut batches, mut stored) = (Vec::new(), Vec::new());
        for &key in &keys {
            batches.push((key.clone(), self.read_batch(key, &mut stored)?));
        }
        let mut facts = Facts::default();
        facts.add(stored);

        let count = sources.count.as_deref().map_or(0, |text| self.read_count(text));
        let record: Option<Record> = sources
            .old_record
            .as_deref()
            .and_then(|text| self.values.parse(FIRST_VERSION, OLD_RECORD, text, Trouble::DamagedRecord));
        // Once there are batches, the count holds their wins too, and says nothing of the old record.
        let ledger = record.map(|record| Ledger { wins: if keys.is_empty() { count } else { 0 }, record });
        let upgraded =
            ledger.map_or(Vec::new(), |ledger| upgrade::new_facts(&ledger, &facts, profile.device, clock));
        facts.add(upgraded.clone());
        profile.surplus_wins = count.saturating_sub(facts.totals().wins);

        // What this tab could not store comes after what others have stored meanwhile.
        for (fact, order) in profile.unsaved.facts.iter_mut().zip(facts.next_order()..) {
            fact.order = order;
        }
        facts.add(profile.unsaved.facts.clone());
        profile.facts = facts;
        if self.facts.sources.as_ref().is_some_and(|seen| seen.reset != sources.reset) {
            profile.forget_finished_games();
        }
        profile.games.iter_mut().for_each(|game| game.catch_up_with_result(&profile.facts));
        self.facts = Seen { sources: Some(sources), batches, upgraded };
        Ok(())
    }

    /// Until a tab has stored one, each has a number of its own in mind.
    fn read_device(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        let stored = self.values.text(DEVICE, Trouble::DamagedSetting)?.and_then(|text| text.parse().ok());
        let own = Some(profile.device).filter(|&device| device != 0);
        profile.device = stored.or(own).unwrap_or_else(|| self.random_device());
        for fact in &mut profile.unsaved.facts {
            if let Body::Game(game) = &mut fact.body {
                game.device = profile.device;
            }
        }
        Ok(())
    }

    fn random_device(&mut self) -> u32 {
        (1 + self.random_id() % (DEVICES - 1)) as u32
    }

    /// Adds a batch's sound facts to `facts`. Returns its lines if it can be joined with others.
    fn read_batch(&mut self, key: &str, facts: &mut Vec<Fact>) -> Result<Option<String>, Blocked> {
        let text = self.values.raw(key)?.ok_or(Blocked)?;
        let Some(Text { value: lines }) = self.values.parse(VERSION, key, &text, Trouble::DamagedRecord)
        else {
            return Ok(None);
        };
        let before = facts.len();
        facts.extend(lines.split(';').filter_map(fact_line::read));
        if facts.len() - before != lines.split(';').count() {
            self.values.report(Trouble::DamagedRecord);
            if self.add_batch(join(&facts[before..])).is_ok() {
                self.values.set_aside(key, &text, Trouble::DamagedRecord);
            }
            return Ok(None);
        }
        Ok(Some(lines).filter(|lines| lines.len() < SMALL_BATCH_BYTES))
    }

    fn read_count(&mut self, text: &str) -> u32 {
        let is_newer = || versioned::is_newer(FIRST_VERSION, text);
        let report =
            |_: &_| self.values.report(if is_newer() { Trouble::Newer } else { Trouble::DamagedCount });
        text.trim_ascii().parse().inspect_err(report).unwrap_or(0)
    }

    pub(super) fn write_facts(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        if !profile.unsaved.facts.is_empty() || !self.facts.upgraded.is_empty() {
            let unsaved = [&self.facts.upgraded[..], &profile.unsaved.facts].concat();
            self.store_facts(profile, unsaved)?;
            (self.facts.upgraded, profile.unsaved.facts) = (Vec::new(), Vec::new());
            // The facts are safe either way, and this is tried again after the next one.
            let _ = self.join_small_batches();
        }
        self.write_count(profile.wins())
    }

    /// All of them are stored, or none.
    fn store_facts(&mut self, profile: &mut Profile, mut facts: Vec<Fact>) -> Result<(), Blocked> {
        // The count is about to rise, and would then no longer show its surplus.
        facts.extend(surplus_fact(profile));
        if self.values.raw(DEVICE)?.is_none() {
            self.values.set_text(DEVICE, &profile.device.to_string())?;
        }
        self.add_batch(join(&facts))?;
        facts.retain(|fact| profile.facts.lacks(fact));
        if !facts.is_empty() {
            profile.facts.add(facts);
        }
        profile.surplus_wins = 0;
        Ok(())
    }

    fn add_batch(&mut self, lines: String) -> Result<(), Blocked> {
        if !lines.is_empty() {
            let key = format!("{PREFIX}{}", self.random_id());
            self.values.storage.set(Area::Device, &key, Some(&wrap(&lines)))?;
            self.facts.batches.push((key, Some(lines).filter(|lines| lines.len() < SMALL_BATCH_BYTES)));
        }
        Ok(())
    }

    /// The joined batch is written before the small ones go, so every fact is in storage throughout.
    fn join_small_batches(&mut self) -> Result<(), Blocked> {
        let small =
            self.facts.batches.iter().filter_map(|(key, lines)| Some((key.clone(), lines.as_deref()?)));
        let (keys, lines): (Vec<String>, Vec<&str>) = small.unzip();
        if keys.len() >= MAX_SMALL_BATCHES {
            self.add_batch(lines.join(";"))?;
            for key in keys {
                self.remove(&key)?;
                self.facts.batches.retain(|batch| batch.0 != key);
            }
        }
        Ok(())
    }

    fn write_count(&mut self, wins: u32) -> Result<(), Blocked> {
        let Some(Sources { count, .. }) = &mut self.facts.sources else { return Ok(()) };
        let text = wins.to_string();
        let stored = count.as_deref().unwrap_or("0");
        if stored != text && !versioned::is_newer(FIRST_VERSION, stored) {
            self.values.storage.set(Area::Device, WINS, Some(&text))?;
            *count = Some(text);
        }
        Ok(())
    }

    /// Adds a file's facts to storage, or changes nothing.
    pub(crate) fn import(
        &mut self,
        profile: &mut Profile,
        file: &RecordFile,
        clock: Clock,
    ) -> Result<Imported, Blocked> {
        let facts = file.new_facts(&profile.facts, self.random_device(), clock);
        if facts.is_empty() {
            return Ok(Imported::NothingNew);
        }
        let games = facts.iter().filter(|fact| fact.game().is_some() && profile.facts.get(fact.id).is_none());
        let imported =
            Imported::Added { games: games.count(), may_count_twice: may_count_twice(&facts, profile) };
        self.write_facts(profile)?;
        self.store_facts(profile, facts)?;
        Ok(imported)
    }

    /// Wipes the results and the progress. Studies and unfinished games stay.
    pub(crate) fn reset(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        let keys = self.values.keys()?;
        let studies: Vec<Fact> =
            profile.facts.iter().filter(|fact| matches!(fact.body, Body::Study(_))).cloned().collect();
        self.add_batch(join(&studies))?;
        for key in keys.iter().filter(|key| is_batch(key) || *key == OLD_RECORD || key.ends_with(DAMAGED)) {
            let version = if key == OLD_RECORD { FIRST_VERSION } else { VERSION };
            if !self.values.raw(key)?.is_some_and(|text| versioned::is_newer(version, &text)) {
                self.remove(key)?;
            }
        }
        // The count goes last: a tab that saw it fall before the facts had gone would raise it again.
        self.write_count(0)?;
        profile.unsaved.facts.clear();
        profile.forget_finished_games();
        self.facts.sources = None;
        let token = self.random_id().to_string();
        self.values.set_text(RESET, &token)
    }
}

fn join(facts: &[Fact]) -> String {
    facts.iter().map(fact_line::write).collect::<Vec<_>>().join(";")
}
