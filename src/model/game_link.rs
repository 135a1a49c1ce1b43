//! A link to a game. It can name an even match, which the released [`Link`] cannot.

use super::link::{Link, LinkError};
use super::opponent::Opponent;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameLink {
    pub parts: Link,
    is_even_match: bool,
}

impl GameLink {
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), LinkError> {
        if name == "level" && value.eq_ignore_ascii_case(Opponent::EvenMatch.name()) {
            (self.parts.level, self.is_even_match) = (None, true);
            return Ok(());
        }
        self.parts.set(name, value)
    }

    pub(crate) fn opponent(&self) -> Option<Opponent> {
        self.parts.level.map(Opponent::Level).or(self.is_even_match.then_some(Opponent::EvenMatch))
    }
}
