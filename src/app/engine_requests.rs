//! What the app wants of the worker, and what it makes of the findings.

use four_engine::Column;

use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, Timer};
use crate::machine::game_in_play;
use crate::machine::screen::Screen;
use crate::machine::state::AppState;
use crate::model::game::pace::reply_millis;
use crate::model::game::query::{Finding, Job, Query};
use crate::text::t;
use crate::worker::pending::PendingRequest;

#[derive(Default)]
pub(super) struct EngineRequests {
    pending: PendingRequest,
    /// The id of the game that the pending question was asked in. Another game with the same moves must ask again.
    game: Option<u64>,
    /// The computer's move lands when it is both known and due.
    held_move: Option<Column>,
    is_move_due: bool,
}

impl EngineRequests {
    pub(super) fn retry_if_stalled(&mut self) {
        if self.pending.has_stalled() {
            self.pending.start_over();
        }
    }

    /// Tells the worker if `wanted` has changed. This runs after every action, so undo, links and other tabs need no
    /// cancelling code of their own.
    pub(super) fn ask(&mut self, wanted: Option<Query>, state: &mut AppState) {
        let needs_book = wanted
            .as_ref()
            .is_some_and(|query| !matches!(query, Query::Move(_, player) if !player.needs_book()));
        if std::mem::replace(&mut self.game, state.profile.current) != state.profile.current {
            self.pending.start_over();
        }
        if self.pending.replace(wanted) {
            // The seed comes from the game, so tabs that show the same game get the same move from their workers.
            let seed = state.profile.current_game().map_or(0, |game| game.moves().id_with(game.id)) as u32;
            let job = self.pending.current().map(|(id, query)| Job { id, seed, query });
            (self.held_move, self.is_move_due) = (None, false);
            if let Some(Job { id, query: Query::Move(game, _), .. }) = &job {
                state.command(Command::After(reply_millis(game), Timer::MoveDue(*id)));
            }
            state.command(Command::Ask(job));
        }
        state.device.has_worker_stalled = self.pending.has_stalled();
        if !state.device.has_worker_stalled {
            state.alerts.dismiss(AlertKind::Stalled);
        }
        if !state.device.lacks_book {
            state.alerts.dismiss(AlertKind::Book);
        } else if needs_book && state.alerts.text(AlertKind::Book).is_none() {
            state.alerts.raise(AlertKind::Book, t!("alert-book"));
        }
    }

    /// The question with this id, unless another tab has moved on since it was asked.
    fn still_wanted(&self, id: u32, screen: &dyn Screen, state: &AppState) -> Option<Query> {
        self.pending.question(id).filter(|query| Some(query) == screen.wanted(state).as_ref())
    }

    pub(super) fn receive(&mut self, id: u32, finding: Finding, screen: &dyn Screen, state: &mut AppState) {
        let Some(query) = self.still_wanted(id, screen, state) else { return };
        let made_sense = match (&query, finding) {
            (_, Finding::Working) => return,
            (Query::Move(game, _), Finding::Move(column)) => {
                self.held_move = game.position().play(column).ok().map(|_| column);
                self.held_move.is_some()
            }
            (_, finding) => state.knowledge.learn(&query, finding),
        };
        if !made_sense {
            return self.fail(state);
        }
        self.land_move(state);
        if screen.wanted(state) != Some(query) {
            self.pending.succeed();
        }
    }

    pub(super) fn let_move_land(&mut self, id: u32, screen: &dyn Screen, state: &mut AppState) {
        if self.still_wanted(id, screen, state).is_some() {
            self.is_move_due = true;
            self.land_move(state);
        }
    }

    fn land_move(&mut self, state: &mut AppState) {
        if let Some(column) = self.held_move.take_if(|_| self.is_move_due) {
            game_in_play::drop_disc(column, state);
            self.pending.succeed();
        }
    }

    pub(super) fn fail(&mut self, state: &mut AppState) {
        state.command(Command::StopWorker);
        if self.pending.is_waiting() {
            self.pending.fail();
        }
        if self.pending.has_stalled() {
            state.alerts.raise(AlertKind::Stalled, t!("alert-stalled"));
        }
    }
}
