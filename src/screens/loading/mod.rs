//! Loading: stands in for a screen whose code has yet to arrive.

mod machine;
mod view;

pub(crate) use self::machine::Loading;
pub(crate) use self::view::LoadingScreen;
