//! What a link to a game with a friend holds. `link_code.rs` writes and reads it.

use serde::{Deserialize, Serialize};

use super::known::Step;
use crate::model::game::lineup::Colour;
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;
use crate::model::people::profile::Profile;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendLink {
    pub line: Line,
    /// The colour that has made the link.
    pub sender: Colour,
    pub has_resigned: bool,
    pub purpose: Purpose,
    /// The sender's name, which may be empty.
    pub name: String,
    /// How the earlier games of the series ended for blue, so that a new browser has the whole score.
    pub results: Vec<(GameKey, Ending)>,
    /// The start of a rematch carries the game that its sender ended, whose last link may not have arrived.
    pub before: Option<GameBefore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameBefore {
    pub line: Line,
    pub has_resigned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    ForFriend,
    /// The link is the address of the sender's own page, before they have sent their move.
    UnsentPage,
    SentPage,
}

impl FriendLink {
    /// The colour that the link is for.
    pub(crate) fn reader(&self) -> Colour {
        if self.purpose == Purpose::ForFriend { self.sender.other() } else { self.sender }
    }

    pub(crate) fn resigner(&self) -> Option<Colour> {
        self.has_resigned.then_some(self.sender)
    }

    /// Records that all the link holds has passed between the friends.
    pub(super) fn mark_sent(&self, profile: &mut Profile) {
        if let Some(GameBefore { line, has_resigned }) = self.before {
            // If that game has been deleted, it stays deleted.
            Step::Move(line).change(profile, |known| {
                (known.is_sent, known.is_dropped) = (true, known.is_dropped && known.is_sent);
            });
            if has_resigned {
                Step::Resignation(line.key, self.sender).mark_sent(profile);
            }
        }
        Step::Move(self.line).mark_sent(profile);
        if self.has_resigned {
            Step::Resignation(self.line.key, self.sender).mark_sent(profile);
        }
    }
}
