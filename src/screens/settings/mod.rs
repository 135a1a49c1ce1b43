//! Settings: a sheet that lies over whichever screen is on show.

#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::view::{SettingsView, settings_sheet};
