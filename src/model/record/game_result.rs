//! A finished game.

use four_engine::Side;
use serde::{Deserialize, Serialize};

use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::rival::Rival;
use crate::model::game::tally::Ending;

/// The order of the fields decides which of two results of one game wins.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct GameResult {
    /// How many times a two-player game was ended again after an undo. It is 0 against the computer, where the best
    /// ending wins.
    pub replays: u8,
    /// The ending for the player, or for blue in a two-player game.
    pub ending: Ending,
    pub is_unaided: bool,
    /// Empty if the moves are not known.
    pub moves: Moves,
    pub rival: Rival,
    pub origin: Origin,
    /// The side that `ending` is for moved second.
    pub moves_second: bool,
    pub plays_yellow: bool,
    pub day: Day,
    /// The device on which the game ended.
    pub device: u32,
    /// The worst ending that the game has had without help. It is the one that the rating counts.
    pub unaided_ending: Option<Ending>,
    /// How many of the moves a fair start made.
    pub given_discs: u8,
    /// The player gave the game up after the last of the moves.
    pub is_resigned: bool,
}

impl GameResult {
    /// The side that `ending` is for.
    pub(crate) fn own_side(&self) -> Side {
        Side::second_if(self.moves_second)
    }

    /// Whether the game goes into the win count and the totals.
    pub(crate) fn counts(&self) -> bool {
        self.origin == Origin::Own && !self.rival.is_human()
    }

    /// Whether the moves, if there are any, are legal and lead to `ending`.
    pub(crate) fn is_consistent(&self) -> bool {
        let on_the_board = self.moves.game().map(|game| Ending::of(game.position(), self.own_side()));
        match on_the_board {
            Some(None) if self.is_resigned => self.ending == Ending::Loss,
            Some(None) => self.moves.is_empty(),
            Some(Some(ending)) => ending == self.ending && !self.is_resigned,
            None => false,
        }
    }

    /// The one result of a game that has ended twice. Taking an ending back cannot undo what it did to the rating.
    pub(super) fn merged(&self, other: &Self) -> Self {
        let unaided_ending = self.unaided_ending.into_iter().chain(other.unaided_ending).min();
        Self { unaided_ending, ..self.max(other).clone() }
    }
}
