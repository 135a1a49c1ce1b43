//! What a screen with a board shows and says, ready to draw.

use four_engine::{Column, Game, Outcome, Warning};

use super::board::BoardModel;
use super::example::Example;
use super::remark::Remark;
use crate::model::game::lineup::{Colour, Lineup};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    /// The screen is waiting for the worker.
    Busy,
    Wrong,
    /// A win, or a solved exercise.
    Happy,
    /// A first win at a level, or a finished lesson.
    Triumphant,
    /// A win over Perfect without help.
    Crowned,
}

impl Mood {
    pub(crate) fn is_happy(self) -> bool {
        matches!(self, Self::Happy | Self::Triumphant | Self::Crowned)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardView {
    /// The moves on the board.
    pub game: Game,
    pub board: BoardModel,
    pub status: String,
    /// The side to move, or the winner.
    pub colour: Option<Colour>,
    pub mood: Mood,
    pub coach: Remark,
    /// A text that stands in front of the board, and so is spoken in its place.
    pub preface: String,
    /// The player has pressed "Why?".
    pub shows_detail: bool,
    /// The player has pressed More.
    pub shows_more: bool,
    /// The label of the button that leads on through the day's practice, once this part of it is done.
    pub next_today: Option<String>,
    /// Moves that show what the coach means.
    pub example: Option<Example>,
    /// The threats in words, while they are marked.
    pub threats: Vec<String>,
    /// This is set while an example is open in front of the screen that offered it.
    pub walkthrough: Option<WalkthroughPlace>,
    pub question: Option<Question>,
}

/// What the player has to confirm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    /// A disc is shown in this column, and a second tap drops it.
    Confirm(Column),
    /// The same, for a move that the helper warns of.
    Sure(Column, Warning),
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WalkthroughPlace {
    pub can_go_back: bool,
    pub can_go_forward: bool,
}

impl BoardView {
    pub(crate) fn new(game: Game, lineup: Lineup, status: String) -> Self {
        let colour = match game.position().outcome() {
            Some(Outcome::Won { winner, .. }) => Some(lineup.colour(winner)),
            Some(Outcome::Draw) => None,
            None => Some(lineup.colour(game.position().side_to_move())),
        };
        Self { board: BoardModel::new(&game, lineup), game, status, colour, ..Self::default() }
    }

    /// Whether a second tap would confirm a disc. A helper's warning is not to be overruled by a double tap.
    pub(crate) fn awaits_second_tap(&self) -> bool {
        matches!(self.question, Some(Question::Confirm(_)))
    }
}
