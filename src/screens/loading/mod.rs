//! Loading: stands in for a screen whose code has yet to arrive.

mod view;

pub(crate) use self::view::LoadingScreen;
use crate::model::screen::Screen;

pub(crate) struct Loading {
    pub has_failed: bool,
}

impl Screen for Loading {}
