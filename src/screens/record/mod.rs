//! Record: results, progress, past games, and the file that carries them.

mod games;
mod machine;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::machine::RecordPage;
pub(crate) use self::view::RecordScreen;
use crate::model::screen::Screen;

impl Screen for RecordPage {}
