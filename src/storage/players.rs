//! The players of this device. Any prefix that has a key is a player, so there is no list for two tabs to overwrite.

use super::backend::{Area, Blocked, Storage};
use super::batches::BatchFamily;
use super::keys::{FIRST_DELETED, LAST_PLAYER, PERSON, TextValue};
use super::prefixed::{PrefixedStorage, split_key};
use super::values::Values;
use crate::model::game::person::Person;
use crate::model::people::player_list::{KeyPrefix, LocalPlayer};

/// `keys` are all the keys on the device. The result is never empty.
pub(super) fn read_players<S: Storage>(
    storage: &PrefixedStorage<S>,
    keys: &[String],
) -> Result<Vec<LocalPlayer>, Blocked> {
    let mut key_prefixes = vec![KeyPrefix::FIRST];
    for key in keys {
        let key_prefix = split_key(key).0;
        if let Err(place) = key_prefixes.binary_search(&key_prefix) {
            key_prefixes.insert(place, key_prefix);
        }
    }
    // A tab of an earlier release knows only the first player, so a result that it stores brings that player back.
    let is_first_deleted = keys.iter().any(|key| key == FIRST_DELETED.name)
        && !keys.iter().any(|key| BatchFamily::of_key(key).is_some());
    let present = key_prefixes.iter().zip(1..).skip(usize::from(is_first_deleted && key_prefixes.len() > 1));
    let player = |(&key_prefix, number)| {
        Ok(LocalPlayer { key_prefix, person: read_person(&storage.of(key_prefix))?, number })
    };
    present.map(player).collect()
}

pub(super) fn read_person(storage: &impl Storage) -> Result<Person, Blocked> {
    Ok(PERSON.format.read(storage, Area::Device, PERSON.name)?.valid().unwrap_or_default())
}

pub(super) fn write_person(values: &mut Values<impl Storage>, person: &Person) -> Result<(), Blocked> {
    let is_written = values.write(PERSON.name, &PERSON.format, Some(person))?;
    values.storage.remove(FIRST_DELETED.name)?;
    is_written.then_some(()).ok_or(Blocked)
}

/// The player that this tab showed before a reload, or else the one that any tab switched to last.
pub(super) fn last_player<S: Storage>(first: &PrefixedStorage<S>) -> Result<KeyPrefix, Blocked> {
    let players = read_players(first, &first.whole.keys()?)?;
    for area in [Area::Tab, Area::Device] {
        let named = LAST_PLAYER.format.read(first, area, LAST_PLAYER.name)?.valid();
        let key_prefix = named.and_then(|named| named.value.parse().ok()).map(KeyPrefix);
        if let Some(player) = players.iter().find(|player| Some(player.key_prefix) == key_prefix) {
            return Ok(player.key_prefix);
        }
    }
    Ok(players[0].key_prefix)
}

/// If storage refuses, the player picks their name again after a reload.
pub(super) fn note_last_player<S: Storage>(storage: &PrefixedStorage<S>, area: Area) {
    let (mut device, value) =
        (Values::new(storage.of(KeyPrefix::FIRST), 0), TextValue { value: storage.key_prefix.0.to_string() });
    match area {
        Area::Tab => device.set_for_tab(&LAST_PLAYER, &value),
        Area::Device => _ = device.set_text(&LAST_PLAYER, value.value),
    }
}

/// Removes all of the player's keys. It works when storage is full, because it writes only after removing.
pub(super) fn delete<S: Storage>(values: &mut Values<PrefixedStorage<S>>) -> Result<(), Blocked> {
    // The name goes last, so that a player who is half deleted can be found and deleted again.
    for key in values.storage.keys()?.iter().filter(|&key| key != PERSON.name) {
        values.storage.remove(key)?;
    }
    values.storage.remove(PERSON.name)?;
    if values.storage.key_prefix == KeyPrefix::FIRST {
        values.set_text(&FIRST_DELETED, String::new())?;
    }
    Ok(())
}
