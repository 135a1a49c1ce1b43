//! One game with its undo history.

use four_engine::{Cell, Column, Game, Helper, Position, Side};
use serde::{Deserialize, Serialize};

use super::lineup::Colour;
use super::pairing::Handicap;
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
    /// How many of the moves a fair start has made. They cannot be undone.
    #[serde(default)]
    pub given_discs: u8,
    /// The player has given the game up to the computer.
    #[serde(default)]
    pub is_resigned: bool,
}

impl Round {
    pub(crate) fn new(moves: Game, rival: Rival, moves_second: bool) -> Self {
        Self { moves, undone: 0, rival, moves_second, assisted: false, given_discs: 0, is_resigned: false }
    }

    pub(crate) fn has_two_players(&self) -> bool {
        self.rival.is_human()
    }

    pub(crate) fn own_side(&self) -> Side {
        Side::second_if(self.moves_second)
    }

    /// Whether a person is to move after this number of moves.
    fn is_human_after(&self, moves: usize) -> bool {
        self.has_two_players() || Side::after(moves) == self.own_side()
    }

    /// The colour to move after this number of moves, in a game between two people.
    fn colour_after(&self, moves: usize) -> Colour {
        if Side::after(moves) == self.own_side() { Colour::Blue } else { Colour::Yellow }
    }

    fn handicap(&self) -> Option<Handicap> {
        self.rival.pairing()?.handicap
    }

    /// The helper of the side to move, if it has one.
    pub(crate) fn helper(&self) -> Option<Helper> {
        Some(self.handicap().filter(|handicap| handicap.colour == self.colour_after(self.played()))?.helper)
    }

    fn allows_help_after(&self, moves: usize) -> bool {
        self.handicap()
            .is_none_or(|handicap| !handicap.has_sole_help || handicap.colour == self.colour_after(moves))
    }

    /// Whether hints and the like may be used now. A handicap can keep them for one side.
    pub(crate) fn allows_help(&self) -> bool {
        self.allows_help_after(self.played())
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

    /// Whether the board has a disc that was played, and not given.
    pub(crate) fn has_moves(&self) -> bool {
        self.played() > self.given_discs.into()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_resigned || self.position().is_over()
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

    /// The number of moves before each one that a person has made.
    fn human_moves(&self) -> impl DoubleEndedIterator<Item = usize> {
        (self.given_discs.into()..self.played()).filter(|&moves| self.is_human_after(moves))
    }

    pub(crate) fn has_human_move(&self) -> bool {
        self.human_moves().next().is_some()
    }

    /// Undo takes a resignation back before any move.
    fn undo_target(&self) -> Option<usize> {
        let last_move = || self.human_moves().rfind(|&moves| self.allows_help_after(moves));
        self.is_resigned.then(|| self.played()).or_else(last_move)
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
            (self.assisted, self.is_resigned) = (true, false);
        }
    }

    pub(crate) fn redo(&mut self) {
        let next_turn = (self.played() + 1..self.moves.len()).find(|&moves| self.is_human_after(moves));
        self.undone = next_turn.map_or(0, |moves| (self.moves.len() - moves) as u8);
    }

    /// How the game ended for the player, or between two people for blue.
    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.position(), self.own_side()).or(self.is_resigned.then_some(Ending::Loss))
    }
}
