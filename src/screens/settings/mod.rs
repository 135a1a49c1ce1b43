//! Settings: a sheet that lies over whichever screen is on show.

mod machine;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::machine::Sheet;
pub(crate) use self::view::{SettingsView, settings_sheet};
