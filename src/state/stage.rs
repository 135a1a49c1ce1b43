//! What a screen with a board shows and says, ready to draw.

use four_engine::{Game, Outcome};

use super::board::Board;
use super::cast::{Cast, Colour};
use super::coach::{Advice, threat_list};
use super::example::Example;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    /// The worker is being waited for.
    Busy,
    Wrong,
    /// A win, or a solved exercise.
    Happy,
    /// A first win at a level, or a win over Perfect.
    Triumphant,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stage {
    /// The moves on the board.
    pub game: Game,
    pub board: Board,
    pub status: String,
    /// The side to move, or the winner.
    pub colour: Option<Colour>,
    pub mood: Mood,
    pub coach: String,
    /// Moves that show what the coach means.
    pub example: Option<Example>,
    /// The threats in words, while they are marked.
    pub threats: Vec<String>,
}

impl Stage {
    pub(crate) fn new(game: Game, cast: Cast, status: String) -> Self {
        let colour = match game.position().outcome() {
            Some(Outcome::Won { winner, .. }) => Some(cast.colour(winner)),
            Some(Outcome::Draw) => None,
            None => Some(cast.colour(game.position().side_to_move())),
        };
        Self { board: Board::new(&game, cast), game, status, colour, ..Self::default() }
    }

    pub(crate) fn advise(&mut self, advice: Advice) {
        (self.coach, self.board.markup, self.example) = (advice.text, advice.markup, advice.example);
    }

    pub(crate) fn show_threats(&mut self) {
        self.board.show_threats(self.game.position());
        if !self.game.position().is_over() {
            self.threats = threat_list(&self.board);
        }
    }
}
