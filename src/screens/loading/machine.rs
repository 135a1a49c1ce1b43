//! Whether there is still anything to wait for.

use crate::machine::screen::Screen;

pub(crate) struct Loading {
    pub has_failed: bool,
}

impl Screen for Loading {}
