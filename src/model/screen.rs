//! What the app asks of whichever screen is on show.

use std::any::Any;

use four_engine::Game;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::board::Tap;
use super::command::SharedLink;
use super::context::Context;
use super::exercise::Exercise;
use super::lineup::{Colour, Lineup};
use super::link::GameLink;
use super::preferences::Choice;
use super::query::Query;
use super::stage::Stage;
use super::tree::TreeStep;
use super::work::Lifespan;

/// A screen's state machine. The defaults suit a screen with no board, or one that holds an exercise.
pub(crate) trait Screen: Any + Send + Sync {
    /// What the board shows, if there is one.
    fn stage(&self, _: &Context) -> Option<Stage> {
        None
    }

    /// What the worker should be doing. It is asked after every action, so nothing needs cancelling.
    fn wanted(&self, _: &Context) -> Option<Query> {
        None
    }

    /// Acts on whatever has become known. It is called after every action.
    fn advance(&mut self, _: &mut Context) {}

    /// The exercise that takes the taps, the hints and the ends of waits.
    fn exercise(&mut self) -> Option<&mut Exercise> {
        None
    }

    fn tap(&mut self, tap: Tap, _: &mut Context) {
        if let Some(exercise) = self.exercise() {
            exercise.tap(tap.column);
        }
    }

    fn hint(&mut self, _: &mut Context) {
        if let Some(exercise) = self.exercise() {
            exercise.hint();
        }
    }

    /// The time asked for with [`Context::wait`] has passed.
    fn wake(&mut self, _: &mut Context) {
        if let Some(exercise) = self.exercise() {
            exercise.wake();
        }
    }

    fn step(&mut self, _: TreeStep) {}

    /// Whether the key for a step is for going through moves just now.
    fn takes_step(&self, _: TreeStep) -> bool {
        false
    }

    /// Whether a second tap straight after a drop would drop another disc.
    fn takes_two_drops_running(&self, _: &Context) -> bool {
        false
    }

    /// The player has changed a setting in this tab.
    fn follow_choice(&mut self, _: Choice, _: &mut Context) {}

    /// The game that Analyse opens, of which the board may show only a part.
    fn whole_game(&self, cx: &Context) -> Game {
        cx.stage.game.clone()
    }

    /// Who plays on from the board. By default the player takes the side to move, against the computer.
    fn lineup_to_play_on(&self, cx: &Context) -> Lineup {
        Lineup::new(cx.stage.game.len() % 2 == 1, Some(cx.preferences().opponent))
            .playing_yellow_if(cx.stage.board.mover == Colour::Yellow)
    }

    /// What Share hands over: by default the game in play.
    fn share(&self, cx: &Context) -> Option<SharedLink> {
        let game = cx.profile.current_game()?;
        Some(SharedLink::to(GameLink::fragment(&game.round.game(), game.lineup())))
    }

    /// The link with this fragment has been handed over.
    fn note_shared(&mut self, _: &str, _: &mut Context) {}
}

/// A screen on which a player can be in the middle of something. The app keeps its work after every action,
/// and hands it back when the screen opens again.
pub(crate) trait Resumable: Screen {
    /// It is stored, so a later release must go on reading it, and it may come back with any values.
    type Work: Serialize + DeserializeOwned;

    fn work(&self) -> Self::Work;

    /// The screen has just been made afresh from its address.
    fn resume(&mut self, work: Self::Work, cx: &mut Context);

    fn lifespan(&self) -> Lifespan {
        Lifespan::Device
    }
}

/// A screen whose whole machine is its work, for as long as the tab is open.
pub(crate) trait KeptForTab: Screen + Clone + Serialize + DeserializeOwned {}

impl<M: KeptForTab> Resumable for M {
    type Work = Self;

    fn work(&self) -> Self {
        self.clone()
    }

    fn resume(&mut self, work: Self, _: &mut Context) {
        *self = work;
    }

    fn lifespan(&self) -> Lifespan {
        Lifespan::Tab
    }
}
