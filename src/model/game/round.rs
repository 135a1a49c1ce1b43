//! One game with its undo history.

use four_engine::{Cell, Column, Game, Level, Position, Side};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::tally::Ending;

/// The part of a [`Lineup`] that a round stores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Seats {
    yellow_starts: bool,
    two_players: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// Every move, the undone ones included.
    pub(crate) moves: Game,
    pub(crate) undone: u8,
    seats: Seats,
    pub level: Level,
    /// The weakest level that has moved, which is the one that the record credits.
    pub(crate) weakest: Level,
    /// The round began from a link or a review, not from the empty board.
    pub(crate) set_up: bool,
    /// The id is assigned at the first move made on this device, so a round with id 0 has nothing worth keeping.
    pub(crate) id: u64,
    /// Undo or a hint was used.
    pub assisted: bool,
    /// The best ending that has been recorded. Only version 1 wrote this field.
    #[serde(default, skip_serializing)]
    pub(crate) recorded: Option<Ending>,
}

impl Round {
    /// `start` is `None` for a round that begins on the empty board.
    pub(crate) fn new(start: Option<Game>, lineup: Lineup) -> Self {
        let seats = Seats {
            yellow_starts: lineup.own_side() == Side::Second,
            two_players: lineup.opponent().is_none(),
        };
        Self {
            set_up: start.is_some(),
            moves: start.unwrap_or_default(),
            seats,
            weakest: Level::Perfect,
            ..Self::default()
        }
    }

    /// Whether the player, or between two people blue, moves second.
    pub(crate) fn yellow_starts(&self) -> bool {
        self.seats.yellow_starts
    }

    pub(crate) fn has_two_players(&self) -> bool {
        self.seats.two_players
    }

    fn own_side(&self) -> Side {
        if self.seats.yellow_starts { Side::Second } else { Side::First }
    }

    /// Whether a person is to move after this number of moves.
    pub(crate) fn is_human_after(&self, moves: usize) -> bool {
        self.seats.two_players || Side::after(moves) == self.own_side()
    }

    /// The moves that have not been undone.
    pub(crate) fn game(&self) -> Game {
        self.moves.prefix(self.played())
    }

    pub(crate) fn position(&self) -> Position {
        self.moves.position_after(self.played())
    }

    pub(crate) fn played(&self) -> usize {
        self.moves.len().saturating_sub(self.undone.into())
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.moves.is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.position().is_over()
    }

    pub(crate) fn awaits_human(&self) -> bool {
        !self.is_over() && self.is_human_after(self.played())
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        !self.is_over() && !self.awaits_human()
    }

    /// Plays for the side to move. `new_id` becomes the round's id if it has none yet.
    pub(crate) fn play(&mut self, column: Column, new_id: u64) -> Option<Cell> {
        let mut game = self.game();
        let cell = game.play(column).ok()?;
        if self.awaits_computer() {
            self.weakest = self.weakest.min(self.level);
        }
        (self.moves, self.undone) = (game, 0);
        if self.id == 0 {
            self.id = new_id;
        }
        Some(cell)
    }

    fn undo_target(&self) -> Option<usize> {
        (0..self.played()).rfind(|&moves| self.is_human_after(moves))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        self.played() < self.moves.len()
    }

    /// Goes back to the last time that a person was to move.
    pub(crate) fn undo(&mut self) {
        if let Some(moves) = self.undo_target() {
            self.undone = (self.moves.len() - moves) as u8;
            self.assisted = true;
        }
    }

    pub(crate) fn redo(&mut self) {
        let next_turn = (self.played() + 1..self.moves.len()).find(|&moves| self.is_human_after(moves));
        self.undone = next_turn.map_or(0, |moves| (self.moves.len() - moves) as u8);
    }

    /// How the game ended for the player, or between two people for blue.
    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.position(), self.own_side())
    }
}
