//! Moves a record from the keys of versions 1 and 2 to today's batches.
//!
//! A line is removed only after its fact has been written and read back, so the move can be cut off anywhere. Where
//! both copies do not fit, it goes in steps. A tab of `21aac48` that is still open goes on writing such keys, and they
//! are moved in the same way.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::first_version::FirstRecord;
use super::lines::{self, LineContent, OldLine, detail_ids};
use super::record::facts_of;
use crate::model::clock::Clock;
use crate::model::people::profile::Profile;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;
use crate::storage::backend::{Blocked, Storage};
use crate::storage::batches::Batches;
use crate::storage::format::{Format, StorageError, Stored};
use crate::storage::keys::{DAMAGED, RESET, StoredKey, TextValue};
use crate::storage::packed::FACTS_IN_A_TEXT;
use crate::storage::values::Values;

const FIRST_RECORD: StoredKey<FirstRecord> =
    StoredKey { name: "record", format: Format::new(1, StorageError::DamagedRecord) };
const LINES: StoredKey<OldBatch> =
    StoredKey { name: "facts.", format: Format::new(2, StorageError::DamagedRecord) };
/// The kinds that `89f14d3` did not know, among them the details of games.
const EXTENDED_LINES: StoredKey<OldBatch> =
    StoredKey { name: "extended-facts.", format: Format::new(1, StorageError::DamagedRecord) };

#[derive(Serialize, Deserialize)]
struct OldBatch {
    /// The lines, joined by `;`.
    value: String,
    /// In an extended batch, the value of [`RESET`] when it was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    reset: Option<String>,
}

fn family_of(key: &str) -> Option<StoredKey<OldBatch>> {
    [LINES, EXTENDED_LINES].into_iter().find(|family| key.starts_with(family.name) && !key.ends_with(DAMAGED))
}

pub(super) fn is_batch_of_lines(key: &str) -> bool {
    family_of(key).is_some()
}

/// An old batch, with each of its lines that is still needed.
struct Source {
    key: String,
    reset: Option<String>,
    lines: Vec<(String, OldLine)>,
}

pub(in crate::storage) struct Migration {
    /// Those with the games come first, so that no game is ever left without its details.
    sources: Vec<Source>,
    has_first_record: bool,
    /// The facts that are not in a batch yet, the earliest first.
    pending: Vec<Fact>,
}

impl Migration {
    pub(in crate::storage) fn is_needed(keys: &[String]) -> bool {
        keys.iter().any(|key| key == FIRST_RECORD.name || is_batch_of_lines(key))
    }

    /// `known` are the facts in today's batches. `first_count` is the win count, if nothing has been moved yet.
    pub(in crate::storage) fn read(
        values: &mut Values<impl Storage>,
        keys: &[String],
        known: &Facts,
        first_count: Option<u32>,
        profile: &Profile,
        clock: Clock,
    ) -> Result<Option<Self>, Blocked> {
        if !Self::is_needed(keys) {
            return Ok(None);
        }
        let (reset, mut sources) = (values.text(&RESET)?, Vec::new());
        for key in keys {
            sources.extend(read_source(values, key, reset.as_ref())?);
        }
        sources.sort_by_key(|source| !source.key.starts_with(LINES.name));
        // An open tab of 21aac48 finds its facts gone, and stores the whole count as wins of their own.
        let is_genuine =
            |line: &OldLine| first_count.is_some() || !matches!(line.content, LineContent::UnlistedWins(_));
        let lines =
            sources.iter().flat_map(|source| &source.lines).map(|line| line.1.clone()).filter(is_genuine);
        let others: Vec<_> = profile.players.others().map(|player| player.person.clone()).collect();
        let mut facts = Facts::from(facts_of(lines, known.latest_time(), &others));

        let first_record = values.get(&FIRST_RECORD)?;
        if let Some(record) = &first_record {
            // Beside batches of lines, the count includes their wins too.
            let wins = first_count.filter(|_| sources.is_empty()).unwrap_or(0);
            let latest = facts.latest_time().max(known.latest_time());
            let mut theirs = record.facts(wins, &facts, latest, profile.device, clock);
            theirs.retain(|fact| {
                fact.game().zip(known.game(fact.id)).is_none_or(|(new, old)| new.ending > old.ending)
            });
            facts.add(theirs);
        }
        let pending = facts.iter().filter(|fact| known.lacks(fact)).cloned().collect();
        Ok(Some(Self { sources, has_first_record: first_record.is_some(), pending }))
    }

    pub(in crate::storage) fn facts(&self) -> &[Fact] {
        &self.pending
    }

    pub(in crate::storage) fn run(
        &mut self,
        values: &mut Values<impl Storage>,
        batches: &mut Batches,
    ) -> Result<(), Blocked> {
        loop {
            let has_advanced = self.write_what_fits(values, batches);
            if !has_advanced && !self.pending.is_empty() {
                // An earlier try may have been cut off before it freed the room that it had earned.
                self.remove_moved(values)?;
                if !self.write_what_fits(values, batches) {
                    return Err(Blocked);
                }
            }
            self.remove_moved(values)?;
            if self.pending.is_empty() {
                return Ok(());
            }
        }
    }

    /// Returns whether anything was written. Ever smaller batches are tried, down to a few facts.
    fn write_what_fits(&mut self, values: &mut Values<impl Storage>, batches: &mut Batches) -> bool {
        let (mut written, mut size) = (0, FACTS_IN_A_TEXT);
        while written < self.pending.len() && size >= FACTS_IN_A_TEXT / 200 {
            let batch = Vec::from_iter(self.pending[written..].iter().take(size).cloned());
            let count = batch.len();
            match batches.add(values, batch, None) {
                Ok(()) => written += count,
                Err(Blocked) if written > 0 => break,
                Err(Blocked) => size /= 2,
            }
        }
        self.pending.drain(..written);
        written > 0
    }

    /// Reads the batches back, and removes what they hold from the old keys.
    fn remove_moved(&mut self, values: &mut Values<impl Storage>) -> Result<(), Blocked> {
        let keys = values.storage.keys()?;
        let stored = Facts::from(Batches::read(values, &keys)?.1);
        let details: HashSet<u64> = stored.games().flat_map(|(id, _)| detail_ids(id)).collect();
        let pending: HashSet<u64> =
            self.pending.iter().flat_map(|fact| detail_ids(fact.id).into_iter().chain([fact.id])).collect();
        let is_done = self.pending.is_empty();
        self.retain(values, |line| {
            pending.contains(&line.id)
                || match &line.content {
                    // These have another id as facts.
                    LineContent::UnlistedWins(_) | LineContent::Fact(FactKind::UnlistedGames(_)) => !is_done,
                    // An open tab stores a game's details a moment before the game.
                    LineContent::Detail(_) => !details.contains(&line.id),
                    LineContent::Fact(_) => stored.get(line.id).is_none(),
                }
        })?;
        if is_done && self.has_first_record {
            values.storage.remove(FIRST_RECORD.name)?;
        }
        Ok(())
    }

    /// Wipes what Reset wipes from the keys that a full storage has kept from being moved.
    pub(in crate::storage) fn reset(
        &mut self,
        values: &mut Values<impl Storage>,
        stays: &impl Fn(&Fact) -> bool,
    ) -> Result<(), Blocked> {
        let staying: HashSet<u64> =
            self.pending.iter().filter(|fact| stays(fact)).map(|fact| fact.id).collect();
        self.retain(values, |line| staying.contains(&line.id))?;
        if self.has_first_record { values.storage.remove(FIRST_RECORD.name) } else { Ok(()) }
    }

    /// Shrinks each old batch to the lines that are needed, which works even when storage is full.
    fn retain(
        &mut self,
        values: &mut Values<impl Storage>,
        is_needed: impl Fn(&OldLine) -> bool,
    ) -> Result<(), Blocked> {
        for Source { key, reset, lines } in &self.sources {
            let kept: Vec<&str> =
                lines.iter().filter(|line| is_needed(&line.1)).map(|line| &*line.0).collect();
            let Some(family) = family_of(key).filter(|_| kept.is_empty() || kept.len() < lines.len()) else {
                continue;
            };
            let batch = (!kept.is_empty()).then(|| OldBatch { value: kept.join(";"), reset: reset.clone() });
            values.write(key, &family.format, batch.as_ref())?;
        }
        Ok(())
    }
}

/// Returns `None` if `key` holds no batch of lines that can be read.
fn read_source(
    values: &mut Values<impl Storage>,
    key: &str,
    reset: Option<&String>,
) -> Result<Option<Source>, Blocked> {
    let Some(family) = family_of(key) else { return Ok(None) };
    let batch = match values.read(key, &family.format)? {
        Stored::Valid(batch) => batch,
        // Another tab has just moved or joined this batch, so this tab's list of keys is out of date.
        Stored::Missing => return Err(Blocked),
        Stored::Newer | Stored::Damaged => return Ok(None),
    };
    let (mut lines, mut damaged) = (Vec::new(), Vec::new());
    for text in batch.value.split(';') {
        match lines::read(text) {
            Some(line) => lines.push((text.to_owned(), line)),
            None => damaged.push(text),
        }
    }
    if !damaged.is_empty() {
        values.report(StorageError::DamagedRecord);
        // If there is no room to set the lines aside, only what nobody could read is lost.
        let _ = values.write(
            &format!("{key}{DAMAGED}"),
            &RESET.format,
            Some(&TextValue { value: damaged.join(";") }),
        );
    }
    // A Reset in a tab of 89f14d3 left the extended batches behind.
    if family.name == EXTENDED_LINES.name && reset.is_some() && batch.reset.as_ref() != reset {
        lines.retain(|line| matches!(&line.1.content, LineContent::Fact(kind) if kind.outlives_reset()));
    }
    Ok(Some(Source { key: key.into(), reset: batch.reset, lines }))
}
