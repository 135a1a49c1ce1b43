//! How well a newcomer says that they know the game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Experience {
    New,
    Played,
    Good,
}

impl Experience {
    pub(crate) const ALL: [Self; 3] = [Self::New, Self::Played, Self::Good];

    /// The name used as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        ["new", "played", "good"][self as usize]
    }

    /// The starting rating: below Beginner, about Easy, or between Classic and Hard.
    pub(crate) fn first_rating(self) -> u16 {
        [300, 700, 1200][self as usize]
    }
}
