//! Record: results, progress, past games, and the file that carries them.

mod file;
mod filter;
mod games;
mod machine;
mod people;
mod rating;
#[cfg(test)]
mod tests;
mod view;

#[cfg(test)]
pub(crate) use self::machine::RecordAction;
pub(crate) use self::machine::RecordPage;
#[cfg(test)]
pub(crate) use self::people::pairs;
pub(crate) use self::view::RecordScreen;
use crate::model::context::Context;
use crate::model::screen::{Resumable, Screen};
use crate::model::work::Lifespan;

impl Screen for RecordPage {}

impl Resumable for RecordPage {
    type Work = Self;

    fn work(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, work: Self, _: &mut Context) {
        *self = work;
    }

    fn lifespan(&self) -> Lifespan {
        Lifespan::Tab
    }
}
