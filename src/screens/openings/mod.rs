//! Openings: the map of the repertoire, and its trainer.

mod board_view;
mod drill;
mod machine;
mod map_view;
mod practice_view;
#[cfg(test)]
mod tests;

pub(crate) use self::machine::{OpeningMap, Practice, PracticeAction};
pub(crate) use self::map_view::MapScreen;
pub(crate) use self::practice_view::PracticeScreen;
use crate::machine::board_view::BoardView;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::query::Query;
use crate::model::training::exercise::Exercise;

impl Screen for Practice {
    fn board_view(&self, state: &AppState) -> Option<BoardView> {
        Some(board_view::of(self, state))
    }

    fn wanted(&self, state: &AppState) -> Option<Query> {
        self.drill.as_ref()?.exercise.wanted(&state.knowledge)
    }

    fn advance(&mut self, state: &mut AppState) {
        self.find_work(state);
        if let Some(drill) = &mut self.drill {
            drill.advance(state);
        }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        Some(&mut self.drill.as_mut()?.exercise)
    }
}
