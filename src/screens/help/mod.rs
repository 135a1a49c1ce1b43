//! Help: how to play, and the answers to common questions.

mod machine;
mod view;

pub(crate) use self::machine::HelpPage;
pub(crate) use self::view::HelpScreen;
#[cfg(feature = "ssr")]
pub(crate) use self::view::HelpText;
