//! Reading a link with errors in English.

use four_engine::Game;

use crate::model::link::{Link, LinkError, parts, unwrap};

impl Link {
    /// Reads a URL's fragment. `None` if it has none of our parts, as in `#help`.
    pub fn from_fragment(fragment: &str) -> Option<Result<Self, LinkError>> {
        let parts = parts(fragment);
        let mut link = Self::default();
        let outcome = parts.iter().try_for_each(|(name, value)| link.set(name, value));
        (!parts.is_empty()).then(|| outcome.map(|()| link))
    }

    /// Reads what a player pasted: a link, or moves alone.
    pub fn from_pasted(text: &str) -> Result<Self, LinkError> {
        if text.contains('=') || text.contains('/') {
            let fragment = text.split_once('#').map_or(text, |(_, fragment)| fragment);
            return Self::from_fragment(fragment).unwrap_or(Err(LinkError::Empty));
        }
        let game: Game = unwrap(text).parse()?;
        if game.is_empty() { Err(LinkError::Empty) } else { Ok(Self { game, ..Self::default() }) }
    }
}
