//! The state of the loading screen: whether the download has failed.

use crate::machine::screen::Screen;

pub(crate) struct Loading {
    pub has_failed: bool,
}

impl Screen for Loading {}
