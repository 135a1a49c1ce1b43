//! A finished game.

use four_engine::{Column, Game, Level, Side};
use serde::{Deserialize, Serialize};

use crate::model::clock::Day;
use crate::model::id::derived_id;
use crate::model::tally::Ending;
use crate::text::t;

/// Where a game began.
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

/// The fields are in the order that decides between two endings of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameResult {
    /// How often two players have taken the ending back. Against the computer the best one stands.
    pub replays: u8,
    /// For blue.
    pub ending: Ending,
    /// Empty for a game whose moves version 1 did not keep.
    pub moves: Moves,
    pub assisted: bool,
    /// In an even match, the level that earlier releases take it for.
    pub level: Level,
    pub origin: Origin,
    pub two_players: bool,
    pub yellow_starts: bool,
    pub day: Day,
    /// Streaks are counted for each device, so that a merge breaks none.
    pub device: u32,
}

impl GameResult {
    /// The side that `ending` is for.
    pub(crate) fn own_side(&self) -> Side {
        if self.yellow_starts { Side::Second } else { Side::First }
    }

    /// Whether it goes into the win count and the totals.
    pub(crate) fn counts(&self) -> bool {
        self.origin == Origin::Own && !self.two_players
    }

    /// Whether its moves, if it has any, are legal and end as it says.
    pub(crate) fn is_consistent(&self) -> bool {
        let ending = self.moves.game().and_then(|game| Ending::of(game.position(), self.own_side()));
        self.moves.is_empty() || ending == Some(self.ending)
    }
}

/// Of the fact that says which streak the game with this id carried on.
pub(crate) fn streak_id(game: u64) -> u64 {
    derived_id(&[b's'.into(), game])
}

/// Of the fact that says that the player had Yellow in the game with this id.
pub(crate) fn yellow_id(game: u64) -> u64 {
    derived_id(&[b'y'.into(), game])
}

/// Of the fact that says that the game with this id was an even match.
pub(crate) fn match_id(game: u64) -> u64 {
    derived_id(&[b'e'.into(), game])
}

/// Of the fact that says how the game with this id ended before it had help.
pub(crate) fn first_ending_id(game: u64) -> u64 {
    derived_id(&[b'f'.into(), game])
}

/// Of the fact that says who played the two-player game with this id.
pub(crate) fn pairing_id(game: u64) -> u64 {
    derived_id(&[b'p'.into(), game])
}

/// Columns at three bits each, the first move lowest. They are replayed only when they are needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moves(pub u128);

impl Moves {
    pub(crate) fn of(game: &Game) -> Self {
        Self(game.cells().iter().rfold(0, |bits, cell| bits << 3 | u128::from(cell.column.number())))
    }

    pub(crate) fn len(self) -> usize {
        (u128::BITS - self.0.leading_zeros()).div_ceil(3) as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// `length` is less than [`Self::len`].
    pub(crate) fn prefix(self, length: usize) -> Self {
        Self(self.0 & ((1 << (3 * length)) - 1))
    }

    pub(crate) fn starts_with(self, start: Self) -> bool {
        (self.0 ^ start.0).trailing_zeros() as usize >= 3 * start.len()
    }

    /// `None` if they are not legal.
    pub(crate) fn game(self) -> Option<Game> {
        let mut game = Game::new();
        for index in 0..self.len() {
            game.play(Column::from_number((self.0 >> (3 * index)) as u8 & 7)?).ok()?;
        }
        Some(game)
    }

    /// For deriving an id.
    pub(crate) fn id_with(self, salt: u64) -> u64 {
        derived_id(&[salt, self.0 as u64, (self.0 >> 64) as u64])
    }
}
