//! Help: how to play, and the answers to common questions.

mod view;

pub(crate) use self::view::HelpScreen;
#[cfg(feature = "ssr")]
pub(crate) use self::view::HelpText;
use crate::machine::screen::Screen;

pub(crate) struct HelpPage;

impl Screen for HelpPage {}
