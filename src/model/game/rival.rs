//! Who a game is played against.

use four_engine::{Level, Player, RatedPlayer};
use serde::{Deserialize, Serialize};

use super::opponent::Opponent;
use super::pairing::Pairing;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rival {
    Computer(Player),
    /// Two people play at this device. A game from a link does not say who they are.
    People(Option<Box<Pairing>>),
}

impl Rival {
    pub(crate) fn computer(&self) -> Option<Player> {
        if let Self::Computer(player) = self { Some(*player) } else { None }
    }

    pub(crate) fn opponent(&self) -> Option<Opponent> {
        self.computer().map(Opponent::from)
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.opponent()?.level()
    }

    pub(crate) fn even_match(&self) -> Option<RatedPlayer> {
        if let Self::Computer(Player::Rated(player)) = self { Some(*player) } else { None }
    }

    pub(crate) fn is_human(&self) -> bool {
        matches!(self, Self::People(_))
    }

    pub(crate) fn pairing(&self) -> Option<&Pairing> {
        if let Self::People(pairing) = self { pairing.as_deref() } else { None }
    }
}
