//! The record as a file, for moving it to another device. Every version is read; the latest is written.

use serde::{Deserialize, Serialize};

use super::file_check::{FileFault, check_facts, exportable};
use super::first_version::{Backup, Ledger};
use super::format::Header;
use super::keys::StoredGame;
use super::{fact_line, upgrade};
use crate::model::clock::Clock;
use crate::model::facts::fact::Fact;
use crate::model::facts::set::Facts;
use crate::model::open_game::OpenGame;
use crate::model::profile::Profile;
use crate::model::saved_studies::SavedStudies;

pub(crate) const APP: &str = "four-in-a-row";
const VERSION: u32 = 2;
/// A browser stores about 5 MB, and an export is at most half as long again.
pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    Unreadable,
    TooLarge,
    Empty,
    Foreign,
    Newer,
    CutShort,
    Damaged,
    Faulty(FileFault),
}

pub(crate) enum RecordFile {
    First(Ledger),
    Second { facts: Vec<Fact>, games: Vec<OpenGame> },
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
    /// That release passes over these too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unfinished_games: Vec<StoredGame>,
}

impl RecordFile {
    pub(crate) fn write(profile: &Profile) -> String {
        let studies = SavedStudies::of(&profile.facts);
        let facts = profile.facts.iter().cloned().chain(profile.surplus_fact());
        let (original, extended): (Vec<Fact>, Vec<Fact>) = facts
            .filter_map(|fact| exportable(studies.trimmed(fact)?))
            .partition(|fact| fact_line::is_original(&fact.kind));
        let file = SecondVersion {
            version: VERSION,
            app: APP.into(),
            wins: profile.wins(),
            facts: original.iter().map(fact_line::write).collect(),
            extended_facts: extended.iter().map(fact_line::write).collect(),
            unfinished_games: profile.games.unfinished().cloned().map(StoredGame).collect(),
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
                let facts = original.chain(extended).collect::<Option<_>>().ok_or(FileError::Damaged)?;
                let is_sound = |game: &OpenGame| {
                    game.is_unfinished() && usize::from(game.round.undone) <= game.round.moves.len()
                };
                let games = file.unfinished_games.into_iter().map(|game| Some(game.0).filter(is_sound));
                Self::Second { facts, games: games.collect::<Option<_>>().ok_or(FileError::Damaged)? }
            }
            0 => return Err(FileError::Damaged),
            _ => return Err(FileError::Newer),
        };
        let check = match &file {
            Self::First(ledger) => {
                check_facts(&upgrade::new_facts(ledger, &Facts::default(), 0, Clock::default()))
            }
            Self::Second { facts, .. } => check_facts(facts),
        };
        check.map(|()| file).map_err(FileError::Faulty)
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

/// Editors on Windows may save UTF-16, which they mark.
pub(crate) fn decode(file: &[u8]) -> String {
    let unit: fn([u8; 2]) -> u16 = match file {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8_lossy(file).into_owned(),
    };
    String::from_utf16_lossy(&file.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}
