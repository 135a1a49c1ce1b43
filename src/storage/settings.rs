//! Each setting has a key of its own. Where it has none yet, version 1's settings stand in.

use strum::IntoEnumIterator;

use super::backend::{Blocked, Storage};
use super::format::Stored;
use super::keys::{OLD_SETTINGS, TextValue, setting_key};
use super::older::first_version::Settings;
use super::values::Values;
use crate::model::people::preferences::Setting;
use crate::model::people::profile::Profile;

pub(super) fn read_settings(values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
    let old_choices = values.get(&OLD_SETTINGS)?.map(Settings::choices);
    for setting in Setting::iter().filter(|setting| !profile.unsaved.settings.contains(setting)) {
        let (key, format) = setting_key(setting);
        let choice = match values.read(&key, &format)? {
            Stored::Missing => old_choices.into_iter().flatten().find(|choice| choice.setting() == setting),
            Stored::Valid(name) => setting.choice_named(&name.value),
            Stored::Newer | Stored::Damaged => None,
        };
        if let Some(choice) = choice {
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
        let (key, format) = setting_key(setting);
        values.write(
            &key,
            &format,
            Some(&TextValue { value: profile.preferences.get(setting).name().into() }),
        )?;
        profile.unsaved.settings.pop();
    }
    Ok(())
}
