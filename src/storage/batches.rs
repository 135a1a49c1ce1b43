//! Facts are stored in batches. A batch gets a new key and is never changed, so tabs cannot write
//! over each other, and finishing a game costs the same however many came before.

use super::backend::{Area, Blocked, Storage};
use super::fact_line;
use super::format::{Stored, Trouble, Versioned};
use super::keys::{Batch, DAMAGED, EXTENDED_FACTS, FACTS, StoredKey};
use super::values::Values;
use crate::model::facts::fact::Fact;

/// When so many batches of a family are small, they are joined into one.
const MAX_SMALL_BATCHES: usize = 16;
const SMALL_BATCH_BYTES: usize = 16_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BatchFamily {
    /// For the kinds of fact that `89f14d3` knows.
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
    /// There if it is small and sound, so that it can be joined with others.
    lines: Option<String>,
}

impl SeenBatch {
    fn sound(key: String, lines: String) -> Self {
        Self { key, lines: Some(lines).filter(|lines| lines.len() < SMALL_BATCH_BYTES) }
    }
}

/// The batches that this tab has read or written.
pub(super) struct Batches {
    seen: Vec<SeenBatch>,
    /// The stored value of [`RESET`].
    reset: Option<String>,
}

impl Batches {
    pub(super) fn new(reset: Option<String>) -> Self {
        Self { seen: Vec::new(), reset }
    }

    pub(super) fn reset(&self) -> Option<&String> {
        self.reset.as_ref()
    }

    pub(super) fn are_all_of(&self, keys: &[&String]) -> bool {
        keys.len() == self.seen.len() && self.seen.iter().all(|batch| keys.contains(&&batch.key))
    }

    /// Gives a batch's sound facts. One that holds anything else is replaced by a batch of those alone.
    pub(super) fn read(
        &mut self,
        values: &mut Values<impl Storage>,
        key: &str,
    ) -> Result<Vec<Fact>, Blocked> {
        let Some(family) = BatchFamily::of_key(key) else { return Ok(Vec::new()) };
        let batch = match values.read(key, &family.key().format)? {
            Stored::Sound(batch) => batch,
            // Another tab has just joined it to one that this tab has yet to list.
            Stored::Missing => return Err(Blocked),
            Stored::Newer | Stored::Damaged => {
                self.seen.push(SeenBatch { key: key.into(), lines: None });
                return Ok(Vec::new());
            }
        };
        let belongs = |fact: &Fact| family == BatchFamily::Extended || fact_line::is_original(&fact.kind);
        let mut facts: Vec<Fact> =
            batch.value.split(';').filter_map(fact_line::read).filter(belongs).collect();
        let is_damaged = facts.len() != batch.value.split(';').count();
        // Reset in a tab of 89f14d3 leaves these batches behind.
        let is_reset = family == BatchFamily::Extended && self.reset.is_some() && batch.reset != self.reset;
        if !is_damaged && !is_reset {
            self.seen.push(SeenBatch::sound(key.into(), batch.value));
            return Ok(facts);
        }
        facts.retain(|fact| !is_reset || fact.kind.outlives_reset());
        self.seen.push(SeenBatch { key: key.into(), lines: None });
        let is_replaced = self.write(values, family, join(&facts)).is_ok();
        match (is_replaced, is_damaged) {
            (true, true) => values.set_aside(key, Trouble::DamagedRecord),
            (false, true) => values.report(Trouble::DamagedRecord),
            // If it stays, it is found again at the next load.
            (true, false) => drop(values.storage.remove(key)),
            (false, false) => {}
        }
        Ok(facts)
    }

    /// All of them are stored, or none.
    pub(super) fn add(&mut self, values: &mut Values<impl Storage>, facts: &[Fact]) -> Result<(), Blocked> {
        let (original, extended): (Vec<&Fact>, Vec<&Fact>) =
            facts.iter().partition(|fact| fact_line::is_original(&fact.kind));
        let first = self.write(values, BatchFamily::Extended, join(extended))?;
        let second = self.write(values, BatchFamily::Original, join(original));
        if let (Some(key), Err(Blocked)) = (first, &second) {
            self.remove(values, &key)?;
        }
        second.map(drop)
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
        self.seen.push(SeenBatch::sound(key.clone(), batch.value));
        Ok(Some(key))
    }

    fn remove(&mut self, values: &mut Values<impl Storage>, key: &str) -> Result<(), Blocked> {
        values.storage.remove(key)?;
        self.seen.retain(|batch| batch.key != key);
        Ok(())
    }

    /// The joined batch is written before the small ones go, so every fact is in storage throughout.
    pub(super) fn join_small_ones(&mut self, values: &mut Values<impl Storage>) -> Result<(), Blocked> {
        for family in BatchFamily::ALL {
            let of_family = self.seen.iter().filter(|batch| BatchFamily::of_key(&batch.key) == Some(family));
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

fn join<'a>(facts: impl IntoIterator<Item = &'a Fact>) -> String {
    facts.into_iter().map(fact_line::write).collect::<Vec<_>>().join(";")
}
