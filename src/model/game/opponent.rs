//! Which computer opponent a player chooses.

use fluent_bundle::FluentValue;
use four_engine::{Level, Player};

use crate::text::{Argument, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Opponent {
    Level(Level),
    /// Each game is against an opponent at the player's own rating.
    EvenMatch,
}

impl Default for Opponent {
    fn default() -> Self {
        Level::default().into()
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<Player> for Opponent {
    fn from(player: Player) -> Self {
        if let Player::Level(level) = player { level.into() } else { Self::EvenMatch }
    }
}

impl Opponent {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::EvenMatch].into_iter().chain(Level::ALL.map(Self::Level))
    }

    /// The name used in links, in settings and as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        self.level().map_or("match", Level::name)
    }

    pub(crate) fn label(self) -> String {
        t!("level-name", level = self)
    }

    pub(crate) fn level(self) -> Option<Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }
}

impl Argument for Opponent {
    fn value(&self) -> FluentValue<'_> {
        FluentValue::from(self.name())
    }
}

/// The strongest level that a player of this rating has reached.
pub(crate) fn level_reached(rating: u16) -> Option<Level> {
    Level::ALL.into_iter().rfind(|level| level.rating() <= rating)
}
