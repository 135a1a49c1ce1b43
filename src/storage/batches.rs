//! Facts are stored in batches. A batch gets a new key and is never changed, so tabs cannot write
//! over each other, and finishing a game costs the same however many came before.

use super::backend::{Area, Blocked, Storage};
use super::format::{StorageError, Stored, Versioned};
use super::keys::{BATCHES, DAMAGED, TextValue};
use super::packed::{FACTS_IN_A_TEXT, MAX_UNPACKED_BYTES, pack, unpack};
use super::values::Values;
use crate::model::record::fact::Fact;
use crate::model::record::facts::Facts;
use crate::model::training::saved_studies::SavedStudies;

/// When there are this many small batches of one sort, they are joined into one.
const MAX_SMALL_BATCHES: usize = 16;
const SMALL_BATCH_FACTS: usize = FACTS_IN_A_TEXT / 4;

pub(super) fn is_batch_key(key: &str) -> bool {
    key.starts_with(BATCHES.name) && !key.ends_with(DAMAGED)
}

/// How the keys of an import's batches begin. They are never joined or trimmed, so that the import can be undone.
pub(super) fn import_prefix(import: u64) -> String {
    BATCHES.with_id(format!("{import}-"))
}

struct SeenBatch {
    key: String,
    /// The batch's facts, if it may be rewritten: it is small or holds studies, and no import wrote it.
    facts: Option<Vec<Fact>>,
}

impl SeenBatch {
    fn new(key: String, facts: &[Fact]) -> Self {
        let may_change = !key.contains('-') && (facts.len() < SMALL_BATCH_FACTS || has_studies(facts));
        Self { key, facts: may_change.then(|| facts.to_vec()) }
    }
}

fn has_studies(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| fact.kind.study().is_some())
}

/// The batches that this tab has read or written.
#[derive(Default)]
pub(super) struct Batches(Vec<SeenBatch>);

impl Batches {
    pub(super) fn are_all_of(&self, keys: &[String]) -> bool {
        let stored = || keys.iter().filter(|key| is_batch_key(key));
        stored().count() == self.0.len() && stored().all(|key| self.0.iter().any(|batch| batch.key == *key))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Reads all the batches among `keys`, and returns their facts. A damaged batch is set aside.
    pub(super) fn read(
        values: &mut Values<impl Storage>,
        keys: &[String],
    ) -> Result<(Self, Vec<Fact>), Blocked> {
        let (mut batches, mut all) = (Self::default(), Vec::new());
        for key in keys.iter().filter(|key| is_batch_key(key)) {
            match read_batch(&values.storage, key)? {
                Stored::Valid(facts) => {
                    batches.0.push(SeenBatch::new(key.clone(), &facts));
                    all.extend(facts);
                    continue;
                }
                // Another tab has just joined this batch into a new one, so this tab's list of keys is out of date.
                Stored::Missing => return Err(Blocked),
                Stored::Newer => values.report(StorageError::Newer),
                Stored::Damaged => values.set_aside(key, BATCHES.format.if_damaged),
            }
            batches.0.push(SeenBatch { key: key.clone(), facts: None });
        }
        Ok((batches, all))
    }

    /// Stores all of the facts or none. Studies get batches of their own, which Reset need not touch.
    pub(super) fn add(
        &mut self,
        values: &mut Values<impl Storage>,
        facts: Vec<Fact>,
        import: Option<u64>,
    ) -> Result<(), Blocked> {
        let (studies, others): (Vec<Fact>, Vec<Fact>) =
            facts.into_iter().partition(|fact| fact.kind.study().is_some());
        let (prefix, before) = (import.map_or(BATCHES.name.into(), import_prefix), self.0.len());
        for facts in others.chunks(FACTS_IN_A_TEXT).chain(studies.chunks(FACTS_IN_A_TEXT)) {
            let key = format!("{prefix}{}", values.random_id());
            let batch =
                Versioned { version: BATCHES.format.version, value: TextValue { value: pack(facts) } };
            if values.storage.set(Area::Device, &key, &batch).is_err() {
                self.0.drain(before..).try_for_each(|batch| values.storage.remove(&batch.key))?;
                return Err(Blocked);
            }
            self.0.push(SeenBatch::new(key, facts));
        }
        Ok(())
    }

    /// Rewrites each batch that holds a replaced save which can be dropped or stripped. An imported save replaces
    /// nothing here, since its import may yet be undone.
    pub(super) fn trim_studies(&mut self, values: &mut Values<impl Storage>) -> Result<(), Blocked> {
        let saves = self.changeable().flat_map(|batch| batch.1).filter(|fact| fact.kind.study().is_some());
        let studies = SavedStudies::of(&Facts::from(Vec::from_iter(saves.cloned())));
        let is_wasteful = |fact: &Fact| {
            fact.kind.study().is_some_and(|save| studies.is_wasteful(fact.id, !save.tree.is_empty()))
        };
        let trimmed = |(key, facts): (&String, &[Fact])| {
            (key.clone(), facts.iter().cloned().filter_map(|fact| studies.trimmed(fact)).collect())
        };
        let wasteful: Vec<_> =
            self.changeable().filter(|batch| batch.1.iter().any(is_wasteful)).map(trimmed).collect();
        wasteful.into_iter().try_for_each(|(key, facts)| self.replace(values, &[key], facts))
    }

    pub(super) fn join_small_ones(&mut self, values: &mut Values<impl Storage>) -> Result<(), Blocked> {
        for of_studies in [false, true] {
            let small = || {
                self.changeable()
                    .filter(|(_, facts)| facts.len() < SMALL_BATCH_FACTS && has_studies(facts) == of_studies)
            };
            if small().count() >= MAX_SMALL_BATCHES {
                let keys: Vec<String> = small().map(|batch| batch.0.clone()).collect();
                let facts = small().flat_map(|batch| batch.1).cloned().collect();
                self.replace(values, &keys, facts)?;
            }
        }
        Ok(())
    }

    fn changeable(&self) -> impl Iterator<Item = (&String, &[Fact])> {
        self.0.iter().filter_map(|batch| Some((&batch.key, batch.facts.as_deref()?)))
    }

    /// The new batch is written before the others go, so every fact is in storage throughout.
    fn replace(
        &mut self,
        values: &mut Values<impl Storage>,
        keys: &[String],
        facts: Vec<Fact>,
    ) -> Result<(), Blocked> {
        self.add(values, facts, None)?;
        for key in keys {
            values.storage.remove(key)?;
            self.0.retain(|batch| batch.key != *key);
        }
        Ok(())
    }
}

fn read_batch(storage: &impl Storage, key: &str) -> Result<Stored<Vec<Fact>>, Blocked> {
    Ok(match BATCHES.format.read(storage, Area::Device, key)? {
        Stored::Valid(text) => {
            unpack(&text.value, &mut { MAX_UNPACKED_BYTES }).map_or(Stored::Damaged, Stored::Valid)
        }
        Stored::Missing => Stored::Missing,
        Stored::Newer => Stored::Newer,
        Stored::Damaged => Stored::Damaged,
    })
}

/// Removes from a batch all that Reset wipes. This is the only place where a batch is rewritten under its own key,
/// because that works even when storage is full.
pub(super) fn reset_batch(
    values: &mut Values<impl Storage>,
    key: &str,
    stays: &impl Fn(&Fact) -> bool,
) -> Result<(), Blocked> {
    match read_batch(&values.storage, key)? {
        Stored::Valid(mut facts) if !facts.iter().all(stays) => {
            facts.retain(stays);
            let kept = (!facts.is_empty()).then(|| TextValue { value: pack(&facts) });
            values.write(key, &BATCHES.format, kept.as_ref()).map(drop)
        }
        Stored::Damaged => values.storage.remove(key),
        Stored::Valid(_) | Stored::Missing | Stored::Newer => Ok(()),
    }
}
