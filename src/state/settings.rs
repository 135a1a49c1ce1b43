//! What the player has chosen.

use four_engine::Level;
use serde::{Deserialize, Serialize};

use super::as_text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    #[default]
    Player,
    /// Yellow, when two people play.
    Computer,
    Turns,
}

impl Starter {
    pub const ALL: [Self; 3] = [Self::Player, Self::Computer, Self::Turns];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    #[serde(with = "as_text")]
    pub level: Level,
    pub starter: Starter,
    pub two_players: bool,
    /// Every column's verdict stays on show.
    pub verdicts: bool,
    pub sound: bool,
}
