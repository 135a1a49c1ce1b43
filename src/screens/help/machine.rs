//! The help is fixed text, so it has no state.

use crate::machine::screen::Screen;

pub(crate) struct HelpPage;

impl Screen for HelpPage {}
