//! Who plays a game, against which opponent and in which colours. A game keeps this from its first disc to its review.

use four_engine::Game;

use super::game_link::GameLink;
use super::link::Link;
use super::opponent::Opponent;
use super::players::Players;
use super::round::Seats;

const PLAYS_YELLOW: &str = "you=yellow";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lineup {
    pub seats: Seats,
    pub opponent: Opponent,
    /// The player has played on for Yellow. The seats still call the player's side blue.
    pub plays_yellow: bool,
}

impl Lineup {
    pub(crate) fn new(seats: Seats, opponent: Opponent) -> Self {
        Self { seats, opponent, plays_yellow: false }
    }

    /// `link` was read from `fragment`.
    pub(crate) fn of_link(link: &GameLink, fragment: &str, default: Opponent) -> Self {
        let seats = link.parts.seats();
        let plays_yellow = !seats.two_players && fragment.to_ascii_lowercase().contains(PLAYS_YELLOW);
        Self { seats, opponent: link.opponent().unwrap_or(default), plays_yellow }
    }

    pub(crate) fn players(self) -> Players {
        if self.plays_yellow { Players::from(self.seats).with_colours_swapped() } else { self.seats.into() }
    }

    /// The fragment that opens `game` in Play.
    pub(crate) fn link(self, game: &Game) -> String {
        let link = Link::fragment_against(game, self.seats, self.opponent.name());
        if self.plays_yellow { format!("{link}&{PLAYS_YELLOW}") } else { link }
    }
}
