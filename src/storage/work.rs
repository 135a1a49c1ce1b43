//! Work in hand: a key for each slot on the device, and one for all the tab's own copies.

use super::backend::{Area, Blocked, Storage};
use super::keys::{DEVICE_WORK, TAB_WORK};
use super::values::Values;
use crate::model::people::work::WorkInHand;

pub(super) fn read_device_work(
    values: &mut Values<impl Storage>,
    work: &mut WorkInHand,
    keys: &[String],
) -> Result<(), Blocked> {
    work.device.follow_storage(&values.read_family(&DEVICE_WORK, keys)?);
    Ok(())
}

/// Restores the work that this tab had before a reload.
pub(super) fn resume_tab_work(values: &Values<impl Storage>, work: &mut WorkInHand) {
    let stored = TAB_WORK.format.read(&values.storage, Area::Tab, TAB_WORK.name).ok();
    if let Some(own) = stored.and_then(|stored| stored.valid()).filter(|_| !work.is_tab_unsaved) {
        work.tab = own;
    }
}

pub(super) fn write_work(values: &mut Values<impl Storage>, work: &mut WorkInHand) -> Result<(), Blocked> {
    if std::mem::take(&mut work.is_tab_unsaved) {
        values.set_for_tab(&TAB_WORK, &work.tab);
    }
    let mut outcome = Ok(());
    for slot in std::mem::take(&mut work.device.unsaved) {
        if values.write(&DEVICE_WORK.with_id(&slot), &DEVICE_WORK.format, work.device.get(&slot)).is_err() {
            work.device.unsaved.insert(slot);
            outcome = Err(Blocked);
        }
    }
    outcome
}
