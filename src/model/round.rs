//! One game with its undo history.

use four_engine::{Cell, Column, Game, Level, Outcome, Position, Side};
use serde::{Deserialize, Serialize};

use super::as_text;
use super::tally::Ending;

/// Who plays which side. The player is always blue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    pub yellow_starts: bool,
    pub two_players: bool,
}

impl Seats {
    pub fn blue(self) -> Side {
        if self.yellow_starts { Side::Second } else { Side::First }
    }

    pub fn is_human(self, side: Side) -> bool {
        self.two_players || side == self.blue()
    }

    /// How the game ended for blue, if it has.
    pub(crate) fn ending(self, position: Position) -> Option<Ending> {
        Some(match position.outcome()? {
            Outcome::Won { winner, .. } if winner == self.blue() => Ending::Win,
            Outcome::Won { .. } => Ending::Loss,
            Outcome::Draw => Ending::Draw,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// Every move, the undone ones included.
    #[serde(with = "as_text")]
    pub(crate) moves: Game,
    pub(crate) undone: u8,
    pub seats: Seats,
    #[serde(with = "as_text")]
    pub level: Level,
    /// The weakest level that has moved, which is the one that the record credits.
    #[serde(with = "as_text")]
    pub(crate) weakest: Level,
    /// It began from a link or a review, not from the empty board.
    pub(crate) set_up: bool,
    /// Given at the first move made here, so 0 means that there is nothing to lose.
    pub(crate) id: u64,
    /// Undo or a hint was used.
    pub assisted: bool,
    /// The best ending that has gone to the record.
    pub(crate) recorded: Option<Ending>,
}

impl Round {
    pub fn new(seats: Seats, level: Level) -> Self {
        Self { seats, level, weakest: Level::Perfect, ..Self::default() }
    }

    pub fn set_up(moves: Game, seats: Seats, level: Level) -> Self {
        Self { moves, set_up: true, ..Self::new(seats, level) }
    }

    /// The moves that stand.
    pub fn game(&self) -> Game {
        self.moves.prefix(self.played())
    }

    pub fn position(&self) -> Position {
        self.moves.position_after(self.played())
    }

    pub fn played(&self) -> usize {
        self.moves.len().saturating_sub(self.undone.into())
    }

    pub fn is_blank(&self) -> bool {
        self.moves.is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.position().is_over()
    }

    /// Whether moves have been made here that would be a pity to lose.
    pub(crate) fn is_in_progress(&self) -> bool {
        self.id != 0 && !self.is_over()
    }

    pub fn awaits_human(&self) -> bool {
        !self.is_over() && self.seats.is_human(Side::after(self.played()))
    }

    pub fn awaits_computer(&self) -> bool {
        !self.is_over() && !self.awaits_human()
    }

    /// Plays for whoever's turn it is. `new_id` names the round if it has no name yet.
    pub fn play(&mut self, column: Column, new_id: u64) -> Option<Cell> {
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
        (0..self.played()).rfind(|&moves| self.seats.is_human(Side::after(moves)))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_target().is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.played() < self.moves.len()
    }

    /// Goes back to the last time that a person was to move.
    pub fn undo(&mut self) {
        if let Some(moves) = self.undo_target() {
            self.undone = (self.moves.len() - moves) as u8;
            self.assisted = true;
        }
    }

    pub fn redo(&mut self) {
        let next_turn =
            (self.played() + 1..self.moves.len()).find(|&moves| self.seats.is_human(Side::after(moves)));
        self.undone = next_turn.map_or(0, |moves| (self.moves.len() - moves) as u8);
    }

    /// How the game ended for blue.
    pub fn ending(&self) -> Option<Ending> {
        self.seats.ending(self.position())
    }
}
