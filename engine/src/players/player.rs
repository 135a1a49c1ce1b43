//! Either kind of computer player.

use std::fmt;
use std::str::FromStr;

use rand::Rng;

use super::{Level, RatedPlayer};
use crate::{Budget, Column, Game, Paused, Solver};

/// A level or a rated player. It prints and parses as the level's name or as the rating.
///
/// ```
/// use four_engine::{Level, Player, seeded_rng, Solver};
///
/// let players = [Player::from(Level::Easy), "800".parse()?];
/// assert!(Player::play_game(players, &mut seeded_rng(1), &mut Solver::new()).position().is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Player {
    /// One of the six levels.
    Level(Level),
    /// A player who errs as people do.
    Rated(RatedPlayer),
}

/// A text that is neither a level nor a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a player is a level or a rating from 100 to 2000")]
pub struct UnknownPlayer;

impl Player {
    /// Its strength on the scale of [`RatedPlayer`].
    pub const fn rating(self) -> u16 {
        match self {
            Self::Level(level) => level.rating(),
            Self::Rated(player) => player.rating(),
        }
    }

    /// Whether its first moves take long for a solver without a book.
    pub fn needs_book(self) -> bool {
        match self {
            Self::Level(level) => level >= Level::Expert,
            Self::Rated(player) => player.needs_book(),
        }
    }

    /// Its move; `None` once the game is over. A pause leaves `rng` as it was.
    pub fn choose<R: Rng + Clone>(
        self,
        game: &Game,
        rng: &mut R,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        match self {
            Self::Level(level) => level.choose(game.position(), rng, solver, budget),
            Self::Rated(player) => player.choose(game, rng, solver, budget),
        }
    }

    /// The chance that it plays each column, left to right. All are 0 once the game is over.
    pub fn chances(self, game: &Game, solver: &mut Solver, budget: &mut Budget) -> Result<[f64; 7], Paused> {
        match self {
            Self::Level(level) => {
                let options = level.options(game.position(), solver, budget)?;
                Ok(Column::ALL
                    .map(|column| f64::from(options.contains(&column)) / options.len().max(1) as f64))
            }
            Self::Rated(player) => player.chances(game, solver, budget),
        }
    }

    /// A whole game between two players, the first of whom starts.
    pub fn play_game<R: Rng + Clone>(players: [Self; 2], rng: &mut R, solver: &mut Solver) -> Game {
        let mut game = Game::new();
        loop {
            let column =
                Budget::unlimited(|budget| players[game.len() % 2].choose(&game, rng, solver, budget));
            if column.is_none_or(|column| game.play(column).is_err()) {
                return game;
            }
        }
    }
}

impl From<Level> for Player {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl From<RatedPlayer> for Player {
    fn from(player: RatedPlayer) -> Self {
        Self::Rated(player)
    }
}

impl FromStr for Player {
    type Err = UnknownPlayer;

    fn from_str(text: &str) -> Result<Self, UnknownPlayer> {
        text.parse().map(Self::Level).or_else(|_| text.parse().map(Self::Rated)).map_err(|_| UnknownPlayer)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Rated(player) => player.fmt(f),
        }
    }
}
