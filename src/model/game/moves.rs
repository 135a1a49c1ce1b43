//! A game's moves in one number, as the record holds them.

use four_engine::{Column, Game};
use serde::{Deserialize, Serialize};

use crate::model::id::derived_id;

/// Columns at three bits each, the first move lowest. They are replayed only when they are needed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

    /// The first `length` moves. `length` must be less than [`Self::len`].
    pub(crate) fn prefix(self, length: usize) -> Self {
        Self(self.0 & ((1 << (3 * length)) - 1))
    }

    pub(crate) fn starts_with(self, start: Self) -> bool {
        (self.0 ^ start.0).trailing_zeros() as usize >= 3 * start.len()
    }

    /// Replays the moves. Returns `None` if they are not legal.
    pub(crate) fn game(self) -> Option<Game> {
        let mut game = Game::new();
        for index in 0..self.len() {
            game.play(Column::from_number((self.0 >> (3 * index)) as u8 & 7)?).ok()?;
        }
        Some(game)
    }

    /// Derives an id from these moves and `salt`.
    pub(crate) fn id_with(self, salt: u64) -> u64 {
        derived_id(&[salt, self.0 as u64, (self.0 >> 64) as u64])
    }
}
