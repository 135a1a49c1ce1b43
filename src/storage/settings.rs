//! Each setting has a key of its own.

use strum::IntoEnumIterator;

use super::backend::{Blocked, Storage};
use super::keys::{SETTINGS, TextValue};
use super::values::Values;
use crate::model::people::preferences::Setting;
use crate::model::people::profile::Profile;

pub(super) fn read_settings(values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
    for setting in Setting::iter().filter(|setting| !profile.unsaved.settings.contains(setting)) {
        let name = values.read(&SETTINGS.with_id(setting.name()), &SETTINGS.format)?.valid();
        if let Some(choice) = name.and_then(|name| setting.choice_named(&name.value)) {
            profile.preferences.set(choice);
        }
    }
    Ok(())
}

pub(super) fn write_settings(
    values: &mut Values<impl Storage>,
    profile: &mut Profile,
) -> Result<(), Blocked> {
    while let Some(&setting) = profile.unsaved.settings.last() {
        let name = TextValue { value: profile.preferences.get(setting).name().into() };
        values.write(&SETTINGS.with_id(setting.name()), &SETTINGS.format, Some(&name))?;
        profile.unsaved.settings.pop();
    }
    Ok(())
}
