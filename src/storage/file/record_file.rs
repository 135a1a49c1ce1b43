//! The record as a file, for moving it to another device. Every version is read.

use serde::{Deserialize, Serialize};

use super::copied_text;
use super::error::{FileError, MAX_FILE_BYTES};
use super::player_record::PlayerRecord;
use crate::model::clock::Clock;
use crate::model::game::open_game::OpenGame;
use crate::model::game::person::Person;
use crate::model::people::player_list::MAX_PLAYERS;
use crate::model::people::profile::Profile;
use crate::storage::format::Header;
use crate::storage::older;
use crate::storage::packed::{FACTS_IN_A_TEXT, MAX_UNPACKED_BYTES, pack, unpack};

pub(crate) const APP: &str = "four-in-a-row";
const VERSION: u32 = 4;

#[derive(Serialize, Deserialize)]
struct RecordFile {
    version: u32,
    app: String,
    /// The wins of all its players. This is only for a person who reads the file.
    #[serde(skip_deserializing)]
    wins: u32,
    players: Vec<PackedRecord>,
}

#[derive(Serialize, Deserialize)]
struct PackedRecord {
    player: Person,
    facts: Vec<String>,
    unfinished_games: Vec<OpenGame>,
}

pub(crate) fn write(profiles: &[&Profile]) -> String {
    let packed = |profile: &&Profile| {
        let PlayerRecord { person, facts, games } = PlayerRecord::of(profile);
        let facts = facts.chunks(FACTS_IN_A_TEXT).map(pack).collect();
        PackedRecord { player: person, facts, unfinished_games: games }
    };
    let file = RecordFile {
        version: VERSION,
        app: APP.into(),
        wins: profiles.iter().map(|profile| profile.wins()).fold(0, u32::saturating_add),
        players: profiles.iter().map(packed).collect(),
    };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

/// Decodes UTF-8, or UTF-16 with a byte order mark, which editors on Windows may write. The error is a sentence for the
/// player.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.message());
    }
    Ok(encoding_rs::UTF_8.decode(bytes).0.into_owned())
}

/// Reads a file, or the text that Copy made of one. Returns at least one record.
pub(crate) fn read(text: &str, clock: Clock) -> Result<Vec<PlayerRecord>, FileError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge);
    }
    let copied = copied_text::read(text).transpose()?;
    let text = copied.as_deref().unwrap_or(text).trim_ascii();
    let records = match version(text)? {
        VERSION => read_records(text),
        version if version < VERSION => older::file::read(text, version, clock),
        _ => return Err(FileError::Newer),
    };
    let is_sound = |game: &OpenGame| usize::from(game.round.undone) <= game.round.moves.len();
    let records = records
        .filter(|records| {
            !records.is_empty() && records.iter().flat_map(|record| &record.games).all(is_sound)
        })
        .ok_or(FileError::Damaged)?;
    if records.len() > MAX_PLAYERS {
        return Err(FileError::TooManyPlayers);
    }
    records.into_iter().map(|record| Ok(record.checked()?)).collect()
}

fn read_records(text: &str) -> Option<Vec<PlayerRecord>> {
    let (file, mut bytes_left): (RecordFile, _) = (serde_json::from_str(text).ok()?, MAX_UNPACKED_BYTES);
    let unpacked = |PackedRecord { player, facts, unfinished_games }| {
        let facts: Vec<_> = facts.iter().map(|text| unpack(text, &mut bytes_left)).collect::<Option<_>>()?;
        Some(PlayerRecord {
            person: player,
            facts: facts.into_iter().flatten().collect(),
            games: unfinished_games,
        })
    };
    file.players.into_iter().map(unpacked).collect()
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
