//! Record: results, progress, past games, and the file that carries them.

mod file;
mod filter;
mod games;
mod machine;
mod people;
mod rating;
mod results;
mod stars;
#[cfg(test)]
mod tests;
mod training;
mod view;

pub(crate) use self::machine::{RecordAction, RecordPage};
#[cfg(test)]
pub(crate) use self::people::pairs;
pub(crate) use self::view::RecordScreen;
