//! The record as a file, for moving it to another device. Every version is read; the latest is written.

use serde::{Deserialize, Serialize};

use super::first_version::{Backup, Ledger};
use super::format::Header;
use super::{fact_line, upgrade};
use crate::model::clock::Clock;
use crate::model::facts::fact::{Fact, FactKind};
use crate::model::facts::set::Facts;
use crate::model::profile::Profile;

pub(crate) const APP: &str = "four-in-a-row";
const VERSION: u32 = 2;
/// Several times what any browser's storage holds, so that whatever was exported can be imported.
pub(crate) const MAX_FILE_BYTES: usize = 64_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Unreadable,
    TooLarge,
    Empty,
    Foreign,
    Newer,
    CutShort,
    Damaged,
    /// The moves of this game, counted from 1, do not lead to its result.
    Contradiction(usize),
}

pub(crate) enum RecordFile {
    First(Ledger),
    Second(Vec<Fact>),
}

#[derive(Serialize, Deserialize)]
struct SecondVersion {
    version: u32,
    app: String,
    /// For whoever looks into the file. The facts alone are imported.
    #[serde(skip_deserializing)]
    wins: u32,
    facts: Vec<String>,
    /// The kinds that `89f14d3` does not know. It passes over this field, and imports the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extended_facts: Vec<String>,
}

impl RecordFile {
    pub(crate) fn write(profile: &Profile) -> String {
        let surplus = profile.surplus_fact();
        let lines = |is_original: bool| {
            let facts = profile.facts.iter().chain(&surplus);
            facts
                .filter(|fact| fact_line::is_original(&fact.kind) == is_original)
                .map(fact_line::write)
                .collect()
        };
        let file = SecondVersion {
            version: VERSION,
            app: APP.into(),
            wins: profile.wins(),
            facts: lines(true),
            extended_facts: lines(false),
        };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = decode(bytes);
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        let file = match version(text)? {
            1 => {
                let Backup { wins, record, .. } =
                    serde_json::from_str(text).map_err(|_| FileError::Damaged)?;
                Self::First(Ledger { wins, record })
            }
            VERSION => {
                let file: SecondVersion = serde_json::from_str(text).map_err(|_| FileError::Damaged)?;
                let original = file
                    .facts
                    .iter()
                    .map(|line| fact_line::read(line).filter(|fact| fact_line::is_original(&fact.kind)));
                let extended = file.extended_facts.iter().map(|line| fact_line::read(line));
                Self::Second(original.chain(extended).collect::<Option<_>>().ok_or(FileError::Damaged)?)
            }
            0 => return Err(FileError::Damaged),
            _ => return Err(FileError::Newer),
        };
        let facts = file.new_facts(&Facts::default(), 0, Clock::default());
        let contradiction = facts.iter().filter_map(Fact::game).position(|game| !game.is_consistent());
        contradiction.map_or(Ok(file), |index| Err(FileError::Contradiction(index + 1)))
    }

    /// `device` stands for the one that a version 1 file came from.
    pub(crate) fn new_facts(&self, known: &Facts, device: u32, clock: Clock) -> Vec<Fact> {
        match self {
            Self::First(ledger) => upgrade::new_facts(ledger, known, device, clock),
            Self::Second(facts) => facts.iter().filter(|fact| known.lacks(fact)).cloned().collect(),
        }
    }
}

fn version(text: &str) -> Result<u32, FileError> {
    let starts_like_ours =
        text.strip_prefix('{').is_some_and(|rest| rest.trim_ascii_start().starts_with("\"v"));
    match serde_json::from_str::<Header>(text) {
        _ if text.is_empty() => Err(FileError::Empty),
        Ok(header) if header.app.as_deref() == Some(APP) => header.version.ok_or(FileError::Damaged),
        Ok(_) => Err(FileError::Foreign),
        Err(error) if error.is_eof() && (text.contains(APP) || starts_like_ours) => Err(FileError::CutShort),
        Err(_) if text.contains(APP) => Err(FileError::Damaged),
        Err(_) => Err(FileError::Foreign),
    }
}

/// Whether `new` and what is here may hold the same wins, one of them only as a number.
pub(crate) fn may_count_twice(new: &[Fact], here: &Profile) -> bool {
    let is_unmatched_total = |fact: &Fact, others: &[Fact]| {
        let FactKind::OldTotals(old) = &fact.kind else {
            return matches!(fact.kind, FactKind::UnlistedWins(_));
        };
        let is_same =
            |other: &Fact| matches!(&other.kind, FactKind::OldTotals(other) if old.is_same_history(other));
        old.has_unlisted_games() && !others.iter().any(is_same)
    };
    let known = here.facts.iter().as_slice();
    let brings_games = new.iter().any(|fact| fact.game().is_some());
    (here.wins() > 0 && new.iter().any(|fact| is_unmatched_total(fact, known)))
        || (brings_games && (here.surplus_wins > 0 || known.iter().any(|fact| is_unmatched_total(fact, new))))
}

/// Editors on Windows may save UTF-16, which they mark.
pub(crate) fn decode(file: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(file).into_owned(),
    };
    String::from_utf16_lossy(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
