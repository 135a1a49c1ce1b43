//! Versions 1, 2 and 3 of the export file.

use serde::Deserialize;

use super::first_version::FirstRecord;
use super::lines;
use super::open_game::OldOpenGame;
use super::record::facts_of;
use crate::model::clock::{Clock, Time};
use crate::model::game::person::Person;
use crate::model::record::facts::Facts;
use crate::storage::file::player_record::PlayerRecord;

/// The file did not say on which device its games were played.
const SOME_DEVICE: u32 = 1;

#[derive(Deserialize)]
struct FirstFile {
    wins: u32,
    record: FirstRecord,
}

#[derive(Deserialize)]
struct SecondFile {
    player: Option<Person>,
    facts: Vec<String>,
    #[serde(default)]
    extended_facts: Vec<String>,
    #[serde(default)]
    unfinished_games: Vec<OldOpenGame>,
}

#[derive(Deserialize)]
struct ThirdFile {
    players: Vec<SecondFile>,
}

/// Returns `None` if the file is damaged. The records have not been checked.
pub(in crate::storage) fn read(text: &str, version: u32, clock: Clock) -> Option<Vec<PlayerRecord>> {
    let players = match version {
        1 => {
            let FirstFile { wins, record } = serde_json::from_str(text).ok()?;
            let facts = record.facts(wins, &Facts::default(), Time::default(), SOME_DEVICE, clock);
            return Some(vec![PlayerRecord { person: Person::default(), facts, games: Vec::new() }]);
        }
        2 => vec![serde_json::from_str(text).ok()?],
        3 => serde_json::from_str::<ThirdFile>(text).ok()?.players,
        _ => return None,
    };
    let people: Vec<Person> = players.iter().filter_map(|file| file.player.clone()).collect();
    let record = |file: SecondFile| {
        let person = file.player.unwrap_or_default();
        let others: Vec<Person> = people.iter().filter(|other| other.id != person.id).cloned().collect();
        let lines = file.facts.iter().chain(&file.extended_facts).map(|line| lines::read(line));
        Some(PlayerRecord {
            facts: facts_of(lines.collect::<Option<Vec<_>>>()?.into_iter(), Time::default(), &others),
            games: file.unfinished_games.into_iter().map(Into::into).collect(),
            person,
        })
    };
    players.into_iter().map(record).collect()
}
