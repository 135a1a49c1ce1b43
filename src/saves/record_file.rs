//! The record as a file, for moving it to another device. Every version is read; the latest is written.

use serde::Deserialize;

use super::backup::{APP, Backup, decode};
use super::versioned::{FIRST_VERSION, Header};
use super::{fact_line, json, upgrade};
use crate::state::Ledger;
use crate::state::clock::Clock;
use crate::state::facts::{Body, Fact, Facts};
use crate::state::profile::Profile;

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

#[derive(Deserialize)]
struct Lines {
    facts: Vec<String>,
}

impl RecordFile {
    pub(crate) fn write(profile: &Profile) -> String {
        let mut file =
            format!("{{\"version\":{VERSION},\"app\":\"{APP}\",\"wins\":{},\"facts\":[", profile.wins());
        let surplus = super::sync::surplus_fact(profile);
        for (index, fact) in profile.facts.iter().chain(&surplus).enumerate() {
            // A line has no character that JSON escapes.
            file += &format!("{}\n\"{}\"", if index == 0 { "" } else { "," }, fact_line::write(fact));
        }
        file + "\n]}\n"
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = decode(bytes);
        let text = text.trim_start_matches('\u{feff}').trim_ascii();
        let file = match version(text)? {
            FIRST_VERSION => {
                let Backup { wins, record, .. } = json::from_str(text).map_err(|_| FileError::Damaged)?;
                Self::First(Ledger { wins, record })
            }
            VERSION => {
                let Lines { facts } = json::from_str(text).map_err(|_| FileError::Damaged)?;
                let facts = facts.iter().map(|line| fact_line::read(line));
                Self::Second(facts.collect::<Option<_>>().ok_or(FileError::Damaged)?)
            }
            0 => return Err(FileError::Damaged),
            _ => return Err(FileError::Newer),
        };
        let facts = file.new_facts(&Facts::default(), 0, Clock::default());
        let contradiction = facts.iter().filter_map(Fact::game).position(|game| !game.is_consistent());
        contradiction.map_or(Ok(file), |index| Err(FileError::Contradiction(index + 1)))
    }

    /// `device` stands for the one that a version 1 file came from.
    pub(super) fn new_facts(&self, known: &Facts, device: u32, clock: Clock) -> Vec<Fact> {
        match self {
            Self::First(ledger) => upgrade::new_facts(ledger, known, device, clock),
            Self::Second(facts) => facts.iter().filter(|fact| known.lacks(fact)).cloned().collect(),
        }
    }
}

fn version(text: &str) -> Result<u32, FileError> {
    match json::from_str::<Header>(text) {
        _ if text.is_empty() => Err(FileError::Empty),
        Ok(header) if header.app.as_deref() == Some(APP) => header.version.ok_or(FileError::Damaged),
        Ok(_) => Err(FileError::Foreign),
        Err(json::Error::CutShort) if text.contains(APP) || text.starts_with("{\"v") => {
            Err(FileError::CutShort)
        }
        Err(_) if text.contains(APP) => Err(FileError::Damaged),
        Err(_) => Err(FileError::Foreign),
    }
}

/// Whether `new` and what is here may hold the same wins, one of them only as a number.
pub(super) fn may_count_twice(new: &[Fact], here: &Profile) -> bool {
    let is_unmatched_total = |fact: &Fact, others: &[Fact]| match &fact.body {
        Body::UnlistedWins(_) => true,
        Body::OldTotals(old) => {
            let is_same =
                |other: &Fact| matches!(&other.body, Body::OldTotals(other) if old.is_same_history(other));
            old.has_unlisted_games() && !others.iter().any(is_same)
        }
        _ => false,
    };
    let known = here.facts.iter().as_slice();
    let brings_games = new.iter().any(|fact| fact.game().is_some());
    (here.wins() > 0 && new.iter().any(|fact| is_unmatched_total(fact, known)))
        || (brings_games && (here.surplus_wins > 0 || known.iter().any(|fact| is_unmatched_total(fact, new))))
}
