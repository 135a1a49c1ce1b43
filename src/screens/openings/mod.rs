//! Openings: the map of the repertoire, and its trainer.

mod chart;
mod drill;
mod machine;
mod map_view;
mod practice_view;
#[cfg(test)]
mod tests;

pub(crate) use self::machine::Practice;
#[cfg(test)]
pub(crate) use self::machine::PracticeAction;
pub(crate) use self::map_view::MapScreen;
pub(crate) use self::practice_view::PracticeScreen;
use crate::model::board::Drops;
use crate::model::context::Context;
use crate::model::exercise::Exercise;
use crate::model::lineup::Lineup;
use crate::model::query::Query;
use crate::model::screen::Screen;
use crate::model::stage::Stage;
use crate::text::t;

/// The map shows what follows from the facts, and has no state of its own.
pub(crate) struct OpeningMap;

impl Screen for OpeningMap {}

impl Screen for Practice {
    fn stage(&self, cx: &Context) -> Option<Stage> {
        Some(self.drill.as_ref().map_or_else(nothing_due, |drill| drill.stage(cx)))
    }

    fn wanted(&self, cx: &Context) -> Option<Query> {
        self.drill.as_ref()?.exercise.wanted(cx)
    }

    fn advance(&mut self, cx: &mut Context) {
        self.find_work(cx);
        if let Some(drill) = &mut self.drill {
            drill.advance(cx);
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.drill.as_mut()?.exercise)
    }
}

fn nothing_due() -> Stage {
    let mut stage = Stage::new(four_engine::Game::new(), Lineup::default(), t!("status-all-done"));
    (stage.coach, stage.colour, stage.board.drops) = (t!("openings-none-due").into(), None, Drops::Closed);
    stage
}
