//! Where a game began, which decides whether it counts.

use serde::{Deserialize, Serialize};

use crate::text::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Origin {
    /// On the empty board. Only these count.
    #[default]
    Own,
    /// At the position of a link.
    Shared,
    /// At a position from a review or from analysis.
    Practice,
}

impl Origin {
    pub(crate) const ALL: [Self; 3] = [Self::Own, Self::Shared, Self::Practice];

    /// The player's own games need none.
    pub(crate) fn label(self) -> Option<String> {
        match self {
            Self::Own => None,
            Self::Shared => Some(t!("origin-shared")),
            Self::Practice => Some(t!("origin-practice")),
        }
    }
}
