//! The game that a review is of.

use four_engine::{Game, Level};

use super::facts::game_result::{GameResult, Origin};
use super::open_game::OpenGame;
use super::round::Seats;

/// A game, with all that its review says of it besides the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedGame {
    pub game: Game,
    pub seats: Seats,
    pub level: Level,
    pub origin: Origin,
}

impl ReviewedGame {
    /// `None` if it has no moves.
    pub(crate) fn of_open(open: &OpenGame) -> Option<Self> {
        let OpenGame { round, origin, .. } = open;
        (round.played() > 0).then(|| Self {
            game: round.game(),
            seats: round.seats,
            level: round.level,
            origin: *origin,
        })
    }

    pub(crate) fn of_result(result: &GameResult) -> Option<Self> {
        let game = result.moves.game().filter(|game| !game.is_empty())?;
        Some(Self { game, seats: result.seats(), level: result.level, origin: result.origin })
    }
}
