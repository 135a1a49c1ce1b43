//! Who plays a game, at what level and in which colours. A game keeps this from its first disc to its review.

use four_engine::{Game, Level};

use super::link::Link;
use super::players::Players;
use super::round::Seats;

const PLAYS_YELLOW: &str = "you=yellow";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub seats: Seats,
    pub level: Level,
    /// The player has played on for Yellow. The seats still call the player's side blue.
    pub plays_yellow: bool,
}

impl Lineup {
    pub(crate) fn new(seats: Seats, level: Level) -> Self {
        Self { seats, level, plays_yellow: false }
    }

    /// `link` was read from `fragment`.
    pub(crate) fn of_link(link: &Link, fragment: &str, default_level: Level) -> Self {
        let seats = link.seats();
        let plays_yellow = !seats.two_players && fragment.to_ascii_lowercase().contains(PLAYS_YELLOW);
        Self { seats, level: link.level.unwrap_or(default_level), plays_yellow }
    }

    pub(crate) fn players(self) -> Players {
        if self.plays_yellow { Players::from(self.seats).with_colours_swapped() } else { self.seats.into() }
    }

    /// The fragment that opens `game` in Play.
    pub(crate) fn link(self, game: &Game) -> String {
        let link = Link::fragment(game, self.seats, self.level);
        if self.plays_yellow { format!("{link}&{PLAYS_YELLOW}") } else { link }
    }
}
