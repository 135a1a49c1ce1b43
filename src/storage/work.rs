//! Work in hand: a key for each slot on the device, and one for all the tab's own copies.

use super::backend::{Area, Blocked, Storage};
use super::keys::{DAMAGED, DEVICE_WORK, TAB_WORK};
use super::values::Values;
use crate::model::work::WorkInHand;

pub(super) fn read_device_work(
    values: &mut Values<impl Storage>,
    work: &mut WorkInHand,
    keys: &[String],
) -> Result<(), Blocked> {
    let mut stored = Vec::new();
    for key in keys.iter().filter(|key| !key.ends_with(DAMAGED)) {
        if let Some(slot) =
            key.strip_prefix(DEVICE_WORK.name).filter(|&slot| !work.unsaved_slots.contains(slot))
        {
            stored.extend(values.read(key, &DEVICE_WORK.format)?.sound().map(|kept| (slot.to_owned(), kept)));
        }
    }
    work.device.retain(|slot, _| work.unsaved_slots.contains(slot));
    work.device.extend(stored);
    Ok(())
}

/// Takes up what this tab had before a reload.
pub(super) fn resume_tab_work(values: &Values<impl Storage>, work: &mut WorkInHand) {
    let stored = TAB_WORK.format.read(&values.storage, Area::Tab, TAB_WORK.name).ok();
    if let Some(own) = stored.and_then(|stored| stored.sound()).filter(|_| !work.is_tab_unsaved) {
        work.tab = own;
    }
}

pub(super) fn write_work(values: &mut Values<impl Storage>, work: &mut WorkInHand) -> Result<(), Blocked> {
    if std::mem::take(&mut work.is_tab_unsaved) {
        values.set_for_tab(&TAB_WORK, &work.tab);
    }
    let mut outcome = Ok(());
    for slot in std::mem::take(&mut work.unsaved_slots) {
        let key = format!("{}{slot}", DEVICE_WORK.name);
        if values.write(&key, &DEVICE_WORK.format, work.device.get(&slot)).is_err() {
            work.unsaved_slots.insert(slot);
            outcome = Err(Blocked);
        }
    }
    outcome
}
