//! Where a game began, which decides whether it counts.

use serde::{Deserialize, Serialize};

use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// The game began on the empty board. Only these games count.
    #[default]
    Own,
    /// The game began at the position in a link.
    Shared,
    /// The game began at a position from a review or from analysis.
    Practice,
}

impl Origin {
    /// Returns `None` for the player's own games, which need no label.
    pub(crate) fn label(self) -> Option<String> {
        match self {
            Self::Own => None,
            Self::Shared => Some(t!("origin-shared")),
            Self::Practice => Some(t!("origin-practice")),
        }
    }
}
