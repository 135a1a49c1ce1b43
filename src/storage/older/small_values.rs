//! The keys of earlier releases that hold no facts. Each is taken into the profile, and removed once that is saved.

use four_engine::Level;
use serde::Deserialize;
use serde_json::{Value, json};

use super::migration::is_batch_of_lines;
use super::open_game::OldRound;
use crate::machine::page_length::PageLength;
use crate::model::game::link_fields::LinkFields;
use crate::model::game::open_game::OpenGame;
use crate::model::id::id_of_text;
use crate::model::people::game_copies::{finished, is_deleted, news_of};
use crate::model::people::preferences::{Choice, Starter};
use crate::model::people::profile::Profile;
use crate::model::people::work::Lifespan;
use crate::model::training::study::OpenStudy;
use crate::storage::backend::{Area, Blocked, Storage};
use crate::storage::batches::is_batch_key;
use crate::storage::format::{Format, StorageError, Versioned, is_newer};
use crate::storage::keys::{PERSON, SETTINGS, StoredKey, StoredPerson, TextValue};
use crate::storage::values::Values;

const FIRST_SETTINGS: StoredKey<FirstSettings> =
    StoredKey { name: "settings", format: Format::new(1, StorageError::DamagedSetting) };
const FIRST_GAMES: StoredKey<FirstGames> =
    StoredKey { name: "game", format: Format::new(1, StorageError::DamagedGame) };
/// The hashes of the rounds under [`FIRST_GAMES`] that version 2 has taken over.
const TAKEN_OVER: StoredKey<TextValue> =
    StoredKey { name: "upgraded", format: Format::new(2, StorageError::DamagedGame) };
/// The study that `89f14d3` had on its analysis board.
const ANALYSIS: StoredKey<TextValue> =
    StoredKey { name: "analysis", format: Format::new(2, StorageError::DamagedWork) };
/// Each key with its version. The hashes go after the rounds that they describe.
const ALL: [(&str, u32); 4] =
    [(FIRST_SETTINGS.name, 1), (FIRST_GAMES.name, 1), (TAKEN_OVER.name, 2), (ANALYSIS.name, 2)];
/// This is how `21aac48` marked the first player as deleted.
const FIRST_DELETED: &str = "first-deleted";
const ANALYSE_SLOT: &str = "analyse";

#[derive(Deserialize)]
struct FirstSettings {
    level: Level,
    starter: Starter,
    two_players: bool,
    verdicts: bool,
    sound: bool,
}

/// The game on the board, and those that the player can go back to.
#[derive(Deserialize)]
struct FirstGames {
    current: Option<OldRound>,
    parked: Vec<OldRound>,
}

/// Returns whether there are any such keys. Taking them in twice changes nothing.
pub(in crate::storage) fn take_in(
    values: &mut Values<impl Storage>,
    profile: &mut Profile,
    keys: &[String],
) -> Result<bool, Blocked> {
    if !keys.iter().any(|key| ALL.iter().any(|old| old.0 == key)) {
        return Ok(false);
    }
    if let Some(settings) = values.get(&FIRST_SETTINGS)? {
        take_in_settings(&settings, profile, keys);
    }
    if let Some(games) = values.get(&FIRST_GAMES)? {
        take_in_games(games, &values.text(&TAKEN_OVER)?.unwrap_or_default(), profile);
    }
    if values.text(&ANALYSIS)?.is_some() {
        take_in_analysis(
            &values.of_tab_or_device(&ANALYSIS)?.unwrap_or((Area::Device, String::new())).1,
            profile,
        );
    }
    Ok(true)
}

pub(in crate::storage) fn remove(values: &mut Values<impl Storage>) -> Result<(), Blocked> {
    for (key, version) in ALL {
        if !is_newer(&values.storage, Area::Device, key, version)? {
            values.storage.remove(key)?;
        }
    }
    Ok(())
}

fn take_in_settings(settings: &FirstSettings, profile: &mut Profile, keys: &[String]) {
    for choice in [
        Choice::Opponent(settings.level.into()),
        Choice::Starter(settings.starter),
        Choice::TwoPlayers(settings.two_players),
        Choice::Verdicts(settings.verdicts),
        Choice::Sound(settings.sound),
    ] {
        let setting = choice.setting();
        if !keys.contains(&SETTINGS.with_id(setting.name())) && !profile.unsaved.settings.contains(&setting) {
            profile.choose(choice);
        }
    }
}

fn take_in_games(FirstGames { current, parked }: FirstGames, taken_over: &str, profile: &mut Profile) {
    let on_the_board = current.is_some().then_some(parked.len());
    for (place, round) in parked.into_iter().chain(current).enumerate() {
        let hash = round.hash();
        if taken_over.contains(&hash.to_string()) {
            continue;
        }
        let game = OpenGame { recency: place as u32 + 1, ..round.upgraded(hash).into() };
        let (id, is_gone) =
            (game.id, is_deleted(&game, &profile.facts) || finished(&game, &profile.facts).is_some());
        if let Some(game) = news_of(game, profile).filter(|_| !is_gone) {
            profile.keep(game);
        }
        if Some(place) == on_the_board && taken_over.is_empty() && profile.current.is_none() {
            profile.show(id);
        }
    }
}

/// The study becomes a draft, and goes on Analyse's board unless other work is there.
fn take_in_analysis(text: &str, profile: &mut Profile) {
    let (id, work) = (id_of_text(text), profile.work.get(ANALYSE_SLOT));
    let taken = work.and_then(|work| serde_json::from_str::<Value>(work).ok()?["old_draft_taken"].as_u64());
    if taken == Some(id) {
        return;
    }
    let (study, fields) = (OpenStudy::parse(text).unwrap_or_default(), LinkFields::parse(text));
    if work.is_none() {
        // This is version 1 of Analyse's work.
        let work = json!({
            "editor": { "board": { "id": id, "study": study.snapshot(), "baseline": 0 }, "undo": [], "redo": [] },
            "is_setting_up": fields.has("setup"),
            "setup": fields.value("setup").unwrap_or_default(),
            "brush": "blue",
            "mover": "blue",
            "listed": PageLength::default(),
        });
        profile.work.keep(ANALYSE_SLOT, &work.to_string(), Lifespan::Device);
    }
    if !study.tree.is_empty() {
        profile.drafts.keep_study(id, study.draft());
    }
}

/// Replaces the old mark of a deleted first player with today's, unless a result has brought that player back since.
/// `keys` are all the keys on the device.
pub(in crate::storage) fn take_in_first_deleted(first: &mut impl Storage, keys: &[String]) {
    if !keys.iter().any(|key| key == FIRST_DELETED) {
        return;
    }
    let is_back = keys.iter().any(|key| is_batch_of_lines(key) || is_batch_key(key));
    let mark = Versioned {
        version: PERSON.format.version,
        value: StoredPerson { deleted: true, ..Default::default() },
    };
    if is_back || first.set(Area::Device, PERSON.name, &mark).is_ok() {
        // If this fails, the same is done again at the next read.
        let _ = first.remove(FIRST_DELETED);
    }
}
