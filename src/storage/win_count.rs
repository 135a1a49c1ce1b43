//! The win count is stored beside the facts, so that it outlives damage to them.

use super::backend::{Area, Blocked, ReadFailure, Storage};
use super::format::{StorageError, Stored, is_newer};
use super::keys::{WINS, WINS_BY_DEVICE, WINS_VERSION, WinsByDevice};
use super::values::Values;
use crate::model::clock::Time;
use crate::model::id::derived_id;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;

/// The two stored counts, as this tab last read or wrote them.
#[derive(PartialEq)]
pub(super) struct StoredWins {
    total: Stored<u32>,
    by_device: Option<WinsByDevice>,
}

impl StoredWins {
    pub(super) fn read(values: &mut Values<impl Storage>) -> Result<Self, Blocked> {
        let total = read_total(&values.storage)?;
        match total {
            Stored::Newer => values.report(StorageError::Newer),
            Stored::Damaged => values.report(StorageError::DamagedCount),
            Stored::Missing | Stored::Valid(_) => {}
        }
        Ok(Self { total, by_device: values.get(&WINS_BY_DEVICE)? })
    }

    pub(super) fn is_unchanged(&self, storage: &impl Storage) -> Result<bool, Blocked> {
        Ok(read_total(storage)? == self.total)
    }

    /// The bare total, for as long as it is the only count. After that it only mirrors the facts.
    pub(super) fn only_count(&self) -> Option<u32> {
        self.by_device.is_none().then(|| self.total.valid().unwrap_or(0))
    }

    /// The facts that make up for wins which were counted, and whose games are not among `facts`. A bare total is put
    /// down to `device`, if that is given.
    pub(super) fn lost_wins(&self, facts: &Facts, device: Option<u32>, now: Time) -> Vec<Fact> {
        let totals = facts.totals();
        let fact = |device: Option<u32>, wins: u32, time: Time| Fact {
            time: time.max(facts.latest_time()).next(),
            id: derived_id(&[b'w'.into(), device.map_or(u64::MAX, u64::from), wins.into(), time.0]),
            kind: FactKind::WinCount { device, wins },
        };
        match &self.by_device {
            Some(counted) if counted.total() > totals.wins() => {
                let short = counted.wins.iter().filter(|&&(device, wins)| wins > totals.wins_on(device));
                short.map(|&(device, wins)| fact(Some(device), wins, counted.time)).collect()
            }
            Some(_) => Vec::new(),
            None => {
                let total = self.total.valid().unwrap_or(0);
                let lost = total.saturating_sub(totals.wins());
                let wins = device.map_or(total, |device| totals.wins_on(device).saturating_add(lost));
                Vec::from_iter((lost > 0).then(|| fact(device, wins, now)))
            }
        }
    }

    /// Brings both counts up to date. Call it only once `facts` are stored.
    pub(super) fn write(&mut self, values: &mut Values<impl Storage>, facts: &Facts) -> Result<(), Blocked> {
        let wins = facts.totals().wins();
        if self.by_device.as_ref().map_or(0, WinsByDevice::total) != wins {
            let by_device = facts.totals().wins_by_device.clone().into_iter().collect();
            let counted = WinsByDevice { wins: by_device, time: facts.latest_time() };
            values.write(WINS_BY_DEVICE.name, &WINS_BY_DEVICE.format, Some(&counted))?;
            self.by_device = Some(counted);
        }
        let is_due = match self.total {
            Stored::Missing => wins > 0,
            Stored::Valid(stored) => stored != wins,
            Stored::Newer => false,
            Stored::Damaged => true,
        };
        if is_due {
            // A count that falls must do so even where storage is over its limit.
            values
                .storage
                .set(Area::Device, WINS, &wins)
                .or_else(|Blocked| if wins == 0 { values.storage.remove(WINS) } else { Err(Blocked) })?;
            self.total = Stored::Valid(wins);
        }
        Ok(())
    }
}

fn read_total(storage: &impl Storage) -> Result<Stored<u32>, Blocked> {
    match storage.get::<u32>(Area::Device, WINS) {
        Ok(count) => Ok(count.map_or(Stored::Missing, Stored::Valid)),
        Err(ReadFailure::Malformed) if is_newer(storage, Area::Device, WINS, WINS_VERSION)? => {
            Ok(Stored::Newer)
        }
        Err(ReadFailure::Malformed) => Ok(Stored::Damaged),
        Err(ReadFailure::Blocked) => Err(Blocked),
    }
}
