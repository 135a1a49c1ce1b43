//! Facts are stored in batches. A batch gets a new key and is never changed, so tabs cannot write
//! over each other, and finishing a game costs the same however many came before.

use indexmap::IndexSet;

use super::backend::{Area, Blocked, Storage};
use super::fact_line;
use super::format::{StorageError, Stored, Versioned};
use super::keys::{Batch, DAMAGED, EXTENDED_FACTS, FACTS, StoredKey};
use super::values::Values;
use crate::model::record::fact::Fact;
use crate::model::training::saved_studies::SavedStudies;

/// When a family has this many small batches, they are joined into one.
const MAX_SMALL_BATCHES: usize = 16;
const SMALL_BATCH_BYTES: usize = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BatchFamily {
    /// This family holds the kinds of fact that `89f14d3` knows.
    Original,
    Extended,
}

impl BatchFamily {
    const ALL: [Self; 2] = [Self::Original, Self::Extended];

    pub(super) fn of_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|family| key.starts_with(family.key().name) && !key.ends_with(DAMAGED))
    }

    pub(super) fn key(self) -> StoredKey<Batch> {
        match self {
            Self::Original => FACTS,
            Self::Extended => EXTENDED_FACTS,
        }
    }
}

struct SeenBatch {
    key: String,
    /// The batch's text, if it is valid and small enough to be joined with others.
    lines: Option<String>,
    /// The id of each save of a study in the batch, and whether that save still has its moves.
    saves: Vec<(u64, bool)>,
}

impl SeenBatch {
    fn valid(key: String, lines: String) -> Self {
        let studies = lines.split(';').filter(|line| line.starts_with("s ")).filter_map(fact_line::read);
        let saves = studies.filter_map(|fact| Some((fact.id, !fact.kind.study()?.tree.is_empty()))).collect();
        Self { key, lines: Some(lines).filter(|lines| lines.len() < SMALL_BATCH_BYTES), saves }
    }

    fn unreadable(key: &str) -> Self {
        Self { key: key.into(), lines: None, saves: Vec::new() }
    }
}

/// The batches that this tab has read or written.
pub(super) struct Batches {
    seen: Vec<SeenBatch>,
    /// The value stored under [`RESET`](super::keys::RESET).
    reset: Option<String>,
}

impl Batches {
    pub(super) fn new(reset: Option<String>) -> Self {
        Self { seen: Vec::new(), reset }
    }

    pub(super) fn reset(&self) -> Option<&String> {
        self.reset.as_ref()
    }

    pub(super) fn are_all_of(&self, keys: &IndexSet<&String>) -> bool {
        keys.len() == self.seen.len() && self.seen.iter().all(|batch| keys.contains(&batch.key))
    }

    /// Returns a batch's valid facts. A batch that holds anything else is replaced by one with only those facts.
    pub(super) fn read(
        &mut self,
        values: &mut Values<impl Storage>,
        key: &str,
    ) -> Result<Vec<Fact>, Blocked> {
        let Some(family) = BatchFamily::of_key(key) else { return Ok(Vec::new()) };
        let batch = match values.read(key, &family.key().format)? {
            Stored::Valid(batch) => batch,
            // Another tab has just joined this batch into a new one, so this tab's list of keys is out of date.
            Stored::Missing => return Err(Blocked),
            Stored::Newer | Stored::Damaged => {
                self.seen.push(SeenBatch::unreadable(key));
                return Ok(Vec::new());
            }
        };
        let belongs = |fact: &Fact| family == BatchFamily::Extended || fact_line::is_original(&fact.kind);
        let mut facts: Vec<Fact> =
            batch.value.split(';').filter_map(fact_line::read).filter(belongs).collect();
        let is_damaged = facts.len() != batch.value.split(';').count();
        // A Reset in a tab of 89f14d3 leaves the extended batches behind, so they are wiped here.
        let is_reset = family == BatchFamily::Extended && self.reset.is_some() && batch.reset != self.reset;
        if !is_damaged && !is_reset {
            self.seen.push(SeenBatch::valid(key.into(), batch.value));
            return Ok(facts);
        }
        facts.retain(|fact| !is_reset || fact.kind.outlives_reset());
        self.seen.push(SeenBatch::unreadable(key));
        let is_replaced = self.write(values, family, join(&facts)).is_ok();
        match (is_replaced, is_damaged) {
            (true, true) => values.set_aside(key, StorageError::DamagedRecord),
            (false, true) => values.report(StorageError::DamagedRecord),
            // If the removal fails, the batch is found again at the next load.
            (true, false) => drop(values.storage.remove(key)),
            (false, false) => {}
        }
        Ok(facts)
    }

    /// Stores all of the facts or none. Studies get a batch of their own, which Reset need not touch.
    pub(super) fn add(&mut self, values: &mut Values<impl Storage>, facts: &[Fact]) -> Result<(), Blocked> {
        let (original, extended): (Vec<&Fact>, Vec<&Fact>) =
            facts.iter().partition(|fact| fact_line::is_original(&fact.kind));
        let (studies, results): (Vec<&Fact>, Vec<&Fact>) =
            original.into_iter().partition(|fact| fact.kind.study().is_some());
        let mut written = Vec::new();
        for (family, facts) in [
            (BatchFamily::Extended, extended),
            (BatchFamily::Original, studies),
            (BatchFamily::Original, results),
        ] {
            let Ok(key) = self.write(values, family, join(facts)) else {
                written.iter().try_for_each(|key: &String| self.remove(values, key))?;
                return Err(Blocked);
            };
            written.extend(key);
        }
        Ok(())
    }

    /// Rewrites each batch that holds a replaced save which can be dropped or stripped.
    pub(super) fn trim_studies(
        &mut self,
        values: &mut Values<impl Storage>,
        studies: &SavedStudies,
    ) -> Result<(), Blocked> {
        let is_wasteful =
            |batch: &&SeenBatch| batch.saves.iter().any(|save| studies.is_wasteful(save.0, save.1));
        let keys: Vec<String> = self.seen.iter().filter(is_wasteful).map(|batch| batch.key.clone()).collect();
        for key in keys {
            let Some(batch) = values.read(&key, &FACTS.format)?.valid() else { continue };
            let facts = batch.value.split(';').filter_map(fact_line::read);
            self.add(values, &Vec::from_iter(facts.filter_map(|fact| studies.trimmed(fact))))?;
            self.remove(values, &key)?;
        }
        Ok(())
    }

    /// Returns the new batch's key, unless there was nothing to write.
    fn write(
        &mut self,
        values: &mut Values<impl Storage>,
        family: BatchFamily,
        lines: String,
    ) -> Result<Option<String>, Blocked> {
        if lines.is_empty() {
            return Ok(None);
        }
        let key = family.key().with_id(values.random_id());
        let batch =
            Batch { value: lines, reset: self.reset.clone().filter(|_| family == BatchFamily::Extended) };
        values.storage.set(
            Area::Device,
            &key,
            &Versioned { version: family.key().format.version, value: &batch },
        )?;
        self.seen.push(SeenBatch::valid(key.clone(), batch.value));
        Ok(Some(key))
    }

    fn remove(&mut self, values: &mut Values<impl Storage>, key: &str) -> Result<(), Blocked> {
        values.storage.remove(key)?;
        self.seen.retain(|batch| batch.key != key);
        Ok(())
    }

    /// The joined batch is written before the small ones go, so every fact is in storage throughout.
    pub(super) fn join_small_ones(&mut self, values: &mut Values<impl Storage>) -> Result<(), Blocked> {
        for (family, has_studies) in
            BatchFamily::ALL.into_iter().flat_map(|family| [(family, false), (family, true)])
        {
            let is_alike = |batch: &&SeenBatch| {
                BatchFamily::of_key(&batch.key) == Some(family) && batch.saves.is_empty() != has_studies
            };
            let of_family = self.seen.iter().filter(is_alike);
            let (keys, lines): (Vec<String>, Vec<&str>) =
                of_family.filter_map(|batch| Some((batch.key.clone(), batch.lines.as_deref()?))).unzip();
            if keys.len() >= MAX_SMALL_BATCHES {
                self.write(values, family, lines.join(";"))?;
                keys.iter().try_for_each(|key| self.remove(values, key))?;
            }
        }
        Ok(())
    }
}

/// Removes from a batch all that Reset wipes. This is the only place where a batch is rewritten under its own key,
/// because that works even when storage is full.
pub(super) fn reset_batch(
    values: &mut Values<impl Storage>,
    key: &str,
    family: BatchFamily,
    stays: &impl Fn(&Fact) -> bool,
) -> Result<(), Blocked> {
    let format = family.key().format;
    let batch = match format.read(&values.storage, Area::Device, key)? {
        Stored::Valid(batch) => batch,
        Stored::Damaged => return values.storage.remove(key),
        Stored::Missing | Stored::Newer => return Ok(()),
    };
    let facts = batch.value.split(';').filter_map(fact_line::read);
    let value = join(&Vec::from_iter(facts.filter(stays)));
    if value != batch.value {
        let kept = Some(Batch { value, ..batch }).filter(|kept| !kept.value.is_empty());
        values.write(key, &format, kept.as_ref())?;
    }
    Ok(())
}

fn join<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> String {
    facts.into_iter().map(fact_line::write).collect::<Vec<_>>().join(";")
}
