//! Review: a game's story, each move, and another try at those that went wrong.

mod board_view;
mod graph;
mod machine;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod work;

pub(crate) use self::machine::{Review, ReviewAction};
pub(crate) use self::view::ReviewScreen;
use four_engine::Game;

use self::machine::Focus;
use crate::machine::board::Tap;
use crate::machine::board_view::BoardView;
use crate::machine::command::SharedLink;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::game::link::GameLink;
use crate::model::game::query::Query;
use crate::model::game::tree::TreeStep;
use crate::model::training::exercise::Exercise;

impl Screen for Review {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        Some(self.describe_board(state))
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        self.missing_knowledge(state)
    }

    fn advance(&mut self, state: &mut AppState) {
        self.take_in_report(state);
        self.begin_second_try();
        if let Some(exercise) = self.exercise() {
            state.advance_exercise(exercise);
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Focus::Retry(_, exercise) = &mut self.focus { Some(exercise) } else { None }
    }

    fn tap(&mut self, tap: Tap, _: &mut AppState) {
        if let Some(exercise) = self.exercise() {
            exercise.tap(tap.column);
        } else if self.tree.play(tap.column).is_ok() {
            self.focus = Focus::Move;
        }
    }

    fn step(&mut self, step: TreeStep) {
        self.tree.step(step);
        self.focus = Focus::Move;
    }

    fn takes_step(&self, step: TreeStep) -> bool {
        !self.is_retrying() && self.tree.takes_step(step)
    }

    fn whole_game(&self, _: &AppState) -> Game {
        self.reviewed.game.clone()
    }

    /// In a game played on from a review, the players keep their sides and colours.
    fn lineup_to_play_on(&self, _: &AppState) -> Lineup {
        self.reviewed.lineup
    }

    /// Shares the whole game, or the moves on the board while other moves are being tried.
    fn share(&self, state: &AppState) -> Option<SharedLink> {
        let game = if self.move_number().is_some() { &self.reviewed.game } else { &state.board_view.game };
        Some(SharedLink::to(GameLink::fragment(game, self.reviewed.lineup, self.reviewed.given_discs)))
    }
}
