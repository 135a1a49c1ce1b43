//! Each setting has a key of its own. Where it has none yet, version 1's settings stand in.

use super::Saves;
use super::values::Trouble;
use crate::saves::Blocked;
use crate::saves::versioned::FIRST_VERSION;
use crate::state::Settings;
use crate::state::preferences::{Preferences, Setting};
use crate::state::profile::Profile;

const OLD_SETTINGS: &str = "settings";

fn key(setting: Setting) -> String {
    format!("setting.{}", setting.name())
}

impl Saves {
    pub(super) fn read_settings(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        let old = self.values.raw(OLD_SETTINGS)?.and_then(|text| {
            self.values.parse::<Settings>(FIRST_VERSION, OLD_SETTINGS, &text, Trouble::DamagedSetting)
        });
        let old = old.map(Preferences::from);
        for setting in Setting::ALL.into_iter().filter(|setting| !profile.unsaved.settings.contains(setting))
        {
            let option = match self.values.raw(&key(setting))? {
                None => old.map(|old| old.get(setting)),
                Some(_) => {
                    let name = self.values.text(&key(setting), Trouble::DamagedSetting)?;
                    setting.options().iter().position(|&option| Some(option) == name.as_deref())
                }
            };
            if let Some(option) = option {
                profile.preferences.set(setting, option);
            }
        }
        Ok(())
    }

    pub(super) fn write_settings(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        while let Some(&setting) = profile.unsaved.settings.last() {
            self.values.set_text(&key(setting), profile.preferences.option(setting))?;
            profile.unsaved.settings.pop();
        }
        Ok(())
    }
}
