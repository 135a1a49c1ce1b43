//! One game with its undo history.

use four_engine::{Cell, Column, Game, Position, Side};
use serde::{Deserialize, Serialize};

use super::rival::Rival;
use super::tally::Ending;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Round {
    /// Every move, the undone ones included.
    pub moves: Game,
    pub undone: u8,
    pub rival: Rival,
    /// The player, or between two people blue, moves second.
    pub moves_second: bool,
    /// Undo, a hint or other help was used.
    pub assisted: bool,
}

impl Round {
    pub(crate) fn has_two_players(&self) -> bool {
        self.rival.is_human()
    }

    pub(crate) fn own_side(&self) -> Side {
        if self.moves_second { Side::Second } else { Side::First }
    }

    /// Whether a person is to move after this number of moves.
    fn is_human_after(&self, moves: usize) -> bool {
        self.has_two_players() || Side::after(moves) == self.own_side()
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

    /// Plays for the side to move.
    pub(crate) fn play(&mut self, column: Column) -> Option<Cell> {
        let mut game = self.game();
        let cell = game.play(column).ok()?;
        (self.moves, self.undone) = (game, 0);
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
