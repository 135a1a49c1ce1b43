//! The players of this device. Any prefix that has a key is a player, unless it is marked as deleted, so there is no
//! list for two tabs to overwrite.

use std::collections::BTreeSet;

use super::backend::{Area, Blocked, Storage};
use super::keys::{DEVICE_KEYS, LAST_PLAYER, PERSON, StoredPerson, TextValue};
use super::older::small_values::take_in_first_deleted;
use super::prefixed::{PrefixedStorage, split_key};
use super::values::Values;
use crate::model::game::person::Person;
use crate::model::people::player_list::{KeyPrefix, LocalPlayer};

/// Returns the players, of whom there is at least one, and the ids of those who have been deleted. `keys` are all the
/// keys on the device.
pub(super) fn read_players<S: Storage>(
    storage: &PrefixedStorage<S>,
    keys: &[String],
) -> Result<(Vec<LocalPlayer>, Vec<u64>), Blocked> {
    let mut first = storage.of(KeyPrefix::FIRST);
    take_in_first_deleted(&mut first, keys);
    let key_prefixes: BTreeSet<_> =
        keys.iter().map(|key| split_key(key).0).chain([KeyPrefix::FIRST]).collect();
    let (mut players, mut deleted, mut number) = (Vec::new(), Vec::new(), 0);
    for key_prefix in key_prefixes {
        let mut own = storage.of(key_prefix);
        let stored = PERSON.format.read(&own, Area::Device, PERSON.name)?.valid().unwrap_or_default();
        // Nobody else becomes Player 1 when the first player is deleted.
        number += usize::from(!stored.deleted || key_prefix == KeyPrefix::FIRST);
        if stored.deleted {
            deleted.push(stored.person.id);
            // If this fails, the keys are found again at the next read.
            let _ = remove_all_but_the_person(&mut own, keys);
        } else {
            players.push(LocalPlayer { key_prefix, person: stored.person, number });
        }
    }
    // Two tabs have each deleted one of the last two players.
    if players.is_empty() {
        first.remove(PERSON.name)?;
        players.push(LocalPlayer { number: 1, ..LocalPlayer::default() });
    }
    Ok((players, deleted))
}

pub(super) fn write_person(
    values: &mut Values<impl Storage>,
    person: Person,
    deleted: bool,
) -> Result<(), Blocked> {
    let is_written = values.write(PERSON.name, &PERSON.format, Some(&StoredPerson { person, deleted }))?;
    is_written.then_some(()).ok_or(Blocked)
}

/// The player that this tab showed before a reload, or else the one that any tab switched to last.
pub(super) fn last_player<S: Storage>(first: &PrefixedStorage<S>) -> Result<KeyPrefix, Blocked> {
    let players = read_players(first, &first.whole.keys()?)?.0;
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

/// Marks the player with this id as deleted, and removes all else of theirs. It works when storage is full.
pub(super) fn delete<S: Storage>(values: &mut Values<PrefixedStorage<S>>, id: u64) -> Result<(), Blocked> {
    let mark = |values: &mut Values<_>| write_person(values, Person::new(id, String::new()), true);
    // The mark comes first, so that no other tab takes the half-emptied record for a player's.
    let marked = mark(values);
    let keys = values.storage.whole.keys()?;
    remove_all_but_the_person(&mut values.storage, &keys)?;
    marked.or_else(|Blocked| mark(values))
}

fn remove_all_but_the_person<S: Storage>(
    own: &mut PrefixedStorage<S>,
    keys: &[String],
) -> Result<(), Blocked> {
    let stays = |key: &str| key == PERSON.name || DEVICE_KEYS.contains(&key);
    own.own_keys(keys).iter().filter(|key| !stays(key)).try_for_each(|key| own.remove(key))
}
