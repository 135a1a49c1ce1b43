//! The record as a file, for moving it to another device. Every version is read.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::check::{check_facts, check_name, check_pairing, exportable};
use super::error::{FileError, MAX_FILE_BYTES};
use crate::model::clock::Clock;
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::{Person, cut_to_limit};
use crate::model::people::player_list::MAX_PLAYERS;
use crate::model::people::profile::Profile;
use crate::model::record::fact::Fact;
use crate::model::record::facts::Facts;
use crate::model::training::saved_studies::SavedStudies;
use crate::storage::fact_line;
use crate::storage::format::Header;
use crate::storage::older::first_version::{Backup, Ledger};
use crate::storage::older::upgrade;
use crate::text::typed_name::visible;

pub(crate) const APP: &str = "four-in-a-row";
/// The version of one player's file, which `89f14d3` reads too.
const ONE_PLAYER: u32 = 2;
const ALL_PLAYERS: u32 = 3;

pub(crate) enum RecordFile {
    First(Ledger),
    Second { facts: Vec<Fact>, games: Vec<OpenGame> },
}

#[derive(Serialize, Deserialize)]
struct SecondVersion {
    version: u32,
    app: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<Person>,
    /// This is only for a person who reads the file. Import uses the facts alone.
    #[serde(skip_deserializing)]
    wins: u32,
    facts: Vec<String>,
    /// The kinds of fact that `89f14d3` does not know. That release ignores this field, and imports the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extended_facts: Vec<String>,
    /// `89f14d3` ignores this field too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unfinished_games: Vec<OpenGame>,
}

#[derive(Serialize, Deserialize)]
struct ThirdVersion {
    version: u32,
    app: String,
    players: Vec<SecondVersion>,
}

/// One player's part of a file.
pub(crate) struct PlayerRecord {
    /// This is the default person if the file names nobody.
    pub person: Person,
    pub record: RecordFile,
}

pub(crate) fn write_one(profile: &Profile) -> String {
    as_text(&SecondVersion::of(profile))
}

pub(crate) fn write_all<'a>(profiles: impl Iterator<Item = &'a Profile>) -> String {
    as_text(&ThirdVersion {
        version: ALL_PLAYERS,
        app: APP.into(),
        players: profiles.map(SecondVersion::of).collect(),
    })
}

fn as_text(file: &impl Serialize) -> String {
    serde_json::to_string_pretty(file).unwrap_or_default() + "\n"
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, which editors on Windows may write. The error is a sentence for the
/// player.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.message());
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// Returns at least one record.
pub(crate) fn read(text: &str) -> Result<Vec<PlayerRecord>, FileError> {
    let text = text.trim_ascii();
    match version(text)? {
        1 => {
            let Backup { wins, record, .. } = parse(text)?;
            let ledger = Ledger { wins, record };
            check_facts(&upgrade::new_facts(&ledger, &Facts::default(), 0, Clock::default()))?;
            Ok(vec![PlayerRecord { person: Person::default(), record: RecordFile::First(ledger) }])
        }
        ONE_PLAYER => Ok(vec![parse::<SecondVersion>(text)?.checked()?]),
        ALL_PLAYERS => match parse::<ThirdVersion>(text)?.players {
            players if players.is_empty() => Err(FileError::Damaged),
            players if players.len() > MAX_PLAYERS => Err(FileError::TooManyPlayers),
            players => players.into_iter().map(SecondVersion::checked).collect(),
        },
        0 => Err(FileError::Damaged),
        _ => Err(FileError::Newer),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, FileError> {
    serde_json::from_str(text).map_err(|_| FileError::Damaged)
}

impl SecondVersion {
    fn of(profile: &Profile) -> Self {
        let studies = SavedStudies::of(&profile.facts);
        let facts = profile.facts.iter().cloned().chain(profile.surplus_fact());
        let (original, extended): (Vec<Fact>, Vec<Fact>) = facts
            .filter_map(|fact| exportable(studies.trimmed(fact)?))
            .partition(|fact| fact_line::is_original(&fact.kind));
        let owner = &profile.players.owner;
        Self {
            version: ONE_PLAYER,
            app: APP.into(),
            player: (owner.person.id != 0)
                .then(|| Person { name: cut_to_limit(&owner.person.name), ..owner.person }),
            wins: profile.wins(),
            facts: original.iter().map(fact_line::write).collect(),
            extended_facts: extended.iter().map(fact_line::write).collect(),
            unfinished_games: profile.games.unfinished().cloned().collect(),
        }
    }

    fn checked(self) -> Result<PlayerRecord, FileError> {
        let original = self
            .facts
            .iter()
            .map(|line| fact_line::read(line).filter(|fact| fact_line::is_original(&fact.kind)));
        let extended = self.extended_facts.iter().map(|line| fact_line::read(line));
        let facts: Vec<Fact> = original.chain(extended).collect::<Option<_>>().ok_or(FileError::Damaged)?;
        let is_valid = |game: &OpenGame| {
            game.is_unfinished() && usize::from(game.round.undone) <= game.round.moves.len()
        };
        let games = self.unfinished_games.into_iter().map(|game| Some(game).filter(is_valid));
        let games: Vec<OpenGame> = games.collect::<Option<_>>().ok_or(FileError::Damaged)?;
        check_facts(&facts)?;
        games.iter().filter_map(|game| game.pairing.as_deref()).try_for_each(check_pairing)?;
        let person = self.player.unwrap_or_default();
        let person = Person { name: visible(&person.name), ..person };
        check_name(&person.name)?;
        Ok(PlayerRecord { person, record: RecordFile::Second { facts, games } })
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
