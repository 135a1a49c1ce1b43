//! Who plays on this device. There is no list that two tabs could write over: whoever has a key is a player.

use super::backend::{Area, Blocked, Storage};
use super::batches::BatchFamily;
use super::keys::{FIRST_DELETED, LAST_PLAYER, PERSON, TextValue};
use super::locker::{LockerStorage, split_key};
use super::values::Values;
use crate::model::household::{Locker, Member, Person};

/// `keys` are all the device's. The result is never empty.
pub(super) fn read_members<S: Storage>(
    storage: &LockerStorage<S>,
    keys: &[String],
) -> Result<Vec<Member>, Blocked> {
    let mut lockers = vec![Locker::FIRST];
    for key in keys {
        let locker = split_key(key).0;
        if let Err(place) = lockers.binary_search(&locker) {
            lockers.insert(place, locker);
        }
    }
    // A tab of an earlier release knows only the first player, and a result of its own brings them back.
    let is_first_deleted = keys.iter().any(|key| key == FIRST_DELETED.name)
        && !keys.iter().any(|key| BatchFamily::of_key(key).is_some());
    let present = lockers.iter().zip(1..).skip(usize::from(is_first_deleted && lockers.len() > 1));
    let member = |(&locker, number)| Ok(Member { locker, person: read_person(&storage.of(locker))?, number });
    present.map(member).collect()
}

pub(super) fn read_person(storage: &impl Storage) -> Result<Person, Blocked> {
    Ok(PERSON.format.read(storage, Area::Device, PERSON.name)?.sound().unwrap_or_default())
}

pub(super) fn write_person(values: &mut Values<impl Storage>, person: &Person) -> Result<(), Blocked> {
    let is_written = values.write(PERSON.name, &PERSON.format, Some(person))?;
    values.storage.remove(FIRST_DELETED.name)?;
    is_written.then_some(()).ok_or(Blocked)
}

/// The one whom this tab showed before a reload, or else whom any tab switched to last.
pub(super) fn last_player<S: Storage>(first: &LockerStorage<S>) -> Result<Locker, Blocked> {
    let members = read_members(first, &first.whole.keys()?)?;
    for area in [Area::Tab, Area::Device] {
        let named = LAST_PLAYER.format.read(first, area, LAST_PLAYER.name)?.sound();
        let locker = named.and_then(|named| named.value.parse().ok()).map(Locker);
        if let Some(member) = members.iter().find(|member| Some(member.locker) == locker) {
            return Ok(member.locker);
        }
    }
    Ok(members[0].locker)
}

/// If storage refuses, the player picks their name again after a reload.
pub(super) fn note_last_player<S: Storage>(storage: &LockerStorage<S>, area: Area) {
    let (mut device, value) =
        (Values::new(storage.of(Locker::FIRST), 0), TextValue { value: storage.locker.0.to_string() });
    match area {
        Area::Tab => device.set_for_tab(&LAST_PLAYER, &value),
        Area::Device => _ = device.set_text(&LAST_PLAYER, value.value),
    }
}

/// Removes all that is the player's. It needs no room but what it makes.
pub(super) fn delete<S: Storage>(values: &mut Values<LockerStorage<S>>) -> Result<(), Blocked> {
    // The name goes last, so that a player who is half deleted can be found and deleted again.
    for key in values.storage.keys()?.iter().filter(|&key| key != PERSON.name) {
        values.storage.remove(key)?;
    }
    values.storage.remove(PERSON.name)?;
    if values.storage.locker == Locker::FIRST {
        values.set_text(&FIRST_DELETED, String::new())?;
    }
    Ok(())
}
