//! Review: a game's story, each move, and another try at those that went wrong.

mod graph;
mod machine;
mod stage;
mod story;
#[cfg(test)]
mod tests;
mod view;
mod work;

use four_engine::Game;

use self::machine::Focus;
use crate::model::board::Tap;
use crate::model::command::SharedLink;
use crate::model::context::Context;
use crate::model::exercise::Exercise;
use crate::model::lineup::Lineup;
use crate::model::link::GameLink;
use crate::model::query::Query;
use crate::model::screen::Screen;
use crate::model::stage::Stage;
use crate::model::tree::TreeStep;

pub(crate) use self::machine::Review;
#[cfg(test)]
pub(crate) use self::machine::ReviewAction;
pub(crate) use self::view::ReviewScreen;

impl Screen for Review {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        Some(self.board_stage(cx))
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        self.missing_knowledge(cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        self.take_in_report(cx);
        self.begin_second_try();
        if let Some(exercise) = self.exercise() {
            exercise.advance(cx);
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        if let Focus::Retry(_, exercise) = &mut self.focus { Some(exercise) } else { None }
    }

    fn tap(&mut self, tap: Tap, _: &mut Context) {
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

    fn takes_two_drops_running(&self, _: &Context) -> bool {
        !self.is_retrying()
    }

    fn whole_game(&self, _: &Context) -> Game {
        self.subject.game.clone()
    }

    /// The players keep their seats and colours.
    fn lineup_to_play_on(&self, _: &Context) -> Lineup {
        self.subject.lineup
    }

    /// The whole game, unless other moves are being tried.
    fn share(&self, cx: &Context) -> Option<SharedLink> {
        let game = if self.move_number().is_some() { &self.subject.game } else { &cx.stage.game };
        Some(SharedLink::to(GameLink::fragment(game, self.subject.lineup)))
    }
}
