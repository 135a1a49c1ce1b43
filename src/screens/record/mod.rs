//! Record: results, progress, past games, and the file that carries them.

mod file;
mod filter;
mod games;
mod machine;
mod people;
mod rating;
mod stars;
#[cfg(test)]
mod tests;
mod view;

#[cfg(test)]
pub(crate) use self::machine::RecordAction;
pub(crate) use self::machine::RecordPage;
#[cfg(test)]
pub(crate) use self::people::pairs;
pub(crate) use self::view::RecordScreen;
use crate::machine::screen::{KeptForTab, Screen};

impl Screen for RecordPage {}

impl KeptForTab for RecordPage {}
