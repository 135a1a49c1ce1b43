//! What the app asks of whichever screen is on show.

use four_engine::{Column, Game, Warning};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::board::Tap;
use super::board_view::BoardView;
use super::command::SharedLink;
use super::request::StorageReply;
use super::route::Route;
use super::state::AppState;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::query::Query;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;
use crate::model::people::work::Lifespan;
use crate::model::training::exercise::Exercise;

/// A screen's state machine. The defaults suit a screen with no board, or one that holds an exercise.
pub(crate) trait Screen: Send + Sync {
    /// What the board shows, if there is one.
    fn board_view(&self, _: &AppState) -> Option<BoardView> {
        None
    }

    /// What the worker should be doing. The app asks after every action, so nothing needs cancelling.
    fn wanted(&self, _: &AppState) -> Option<Query> {
        None
    }

    /// Acts on new findings and other changes. The app calls this after every action.
    fn advance(&mut self, _: &mut AppState) {}

    /// The exercise that the default `tap`, `hint` and `wake` act on.
    fn exercise(&mut self) -> Option<&mut Exercise> {
        None
    }

    fn tap(&mut self, tap: Tap, _: &mut AppState) {
        if let Some(exercise) = self.exercise() {
            exercise.tap(tap.column);
        }
    }

    /// Whether a disc that is dropped now counts, as in a game or an exercise. Confirm my moves applies to those.
    fn has_binding_moves(&mut self, _: &AppState) -> bool {
        self.exercise().is_some()
    }

    /// What the helper of the side to move has against this column.
    fn warning(&self, _: Column, _: &AppState) -> Option<Warning> {
        None
    }

    fn resign(&mut self, _: &mut AppState) {}

    fn hint(&mut self, _: &mut AppState) {
        if let Some(exercise) = self.exercise() {
            exercise.hint();
        }
    }

    /// The time asked for with [`AppState::wait`] has passed.
    fn wake(&mut self, _: &mut AppState) {
        if let Some(exercise) = self.exercise() {
            exercise.wake();
        }
    }

    fn step(&mut self, _: TreeStep) {}

    /// Whether the screen currently uses this step's key to go through moves.
    fn takes_step(&self, _: TreeStep) -> bool {
        false
    }

    /// The player has changed a setting in this tab.
    fn follow_choice(&mut self, _: Choice, _: &mut AppState) {}

    /// The game that Analyse opens, of which the board may show only a part.
    fn whole_game(&self, state: &AppState) -> Game {
        state.board_view.game.clone()
    }

    /// The lineup for a game that continues from the board. By default the player takes the side to move, against the
    /// computer.
    fn lineup_to_play_on(&self, state: &AppState) -> Lineup {
        Lineup::new(state.board_view.game.len() % 2 == 1, Some(state.preferences().opponent))
            .playing_yellow_if(state.board_view.board.mover == Colour::Yellow)
    }

    /// What Share hands over.
    fn share(&self, _: &AppState) -> Option<SharedLink> {
        None
    }

    /// This text, which may hold a link, has been handed over.
    fn note_shared(&mut self, _: &str, _: &mut AppState) {}

    /// Storage may have changed, so a screen that shows what it has asked of storage asks again.
    fn refresh(&mut self, _: &mut AppState) {}

    fn receive(&mut self, _: StorageReply) {}
}

/// A screen on which a player can be in the middle of something. The app keeps its work after every action,
/// and hands it back when the screen opens again.
pub(crate) trait Resumable: Screen {
    /// The work is stored, so later releases must be able to read it, and `resume` must cope with any values in it.
    type Work: Serialize + DeserializeOwned;

    fn work(&self) -> Self::Work;

    /// Restores `work` into a newly made screen. `from` is the previous screen, or `None` when the page loads.
    fn resume(&mut self, work: Self::Work, from: Option<&Route>, state: &mut AppState);

    fn lifespan(&self) -> Lifespan;
}

/// A screen whose whole machine is its work, kept for as long as the tab is open.
pub(crate) trait KeptForTab: Screen + Clone + Serialize + DeserializeOwned {
    /// Tells the machine, once it is restored, which screen the player has come from.
    fn note_arrival(&mut self, _from: Option<&Route>) {}
}

impl<S: KeptForTab> Resumable for S {
    type Work = Self;

    fn work(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, work: Self, from: Option<&Route>, _: &mut AppState) {
        *self = work;
        self.note_arrival(from);
    }

    fn lifespan(&self) -> Lifespan {
        Lifespan::Tab
    }
}
