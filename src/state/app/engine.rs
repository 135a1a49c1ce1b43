//! What the app wants of the worker, and what it makes of the findings.

use four_engine::{Column, Level};

use super::{App, Screen};
use crate::search::{Answer, Finding, Job, Query, Question};
use crate::state::action::{Action, Command};
use crate::state::alerts::Subject;
use crate::state::context::REPLY_MILLIS;
use crate::state::pending::PendingRequest;
use crate::text::t;

#[derive(Default)]
pub(super) struct EngineRequests {
    pending: PendingRequest<Query>,
    /// The game that it was asked in. Another with the same moves gets a move of its own.
    game: Option<u64>,
    /// The computer's move lands when it is both known and due.
    held_move: Option<Column>,
    is_move_due: bool,
}

impl EngineRequests {
    pub(super) fn has_stalled(&self) -> bool {
        self.pending.has_stalled()
    }

    /// Whatever the player does next gives a failed worker another chance.
    pub(super) fn forgive(&mut self) {
        if self.has_stalled() {
            self.pending.start_over();
        }
    }
}

impl App {
    /// Asking this after every action covers undo, links, other tabs and all.
    fn wanted(&self) -> Option<Query> {
        match (&self.walkthrough, &self.screen) {
            (Some(walkthrough), _) => walkthrough.wanted(),
            (_, Screen::Play) => self.play.wanted(&self.cx),
            (_, Screen::Review(review)) => review.wanted(&self.cx),
            (_, Screen::Puzzles(puzzles)) => puzzles.wanted(&self.cx),
            (_, Screen::Lesson(run)) => run.exercise.wanted(&self.cx),
            (_, Screen::Analyse) => self.analysis.wanted(&self.cx),
            _ => None,
        }
    }

    pub(super) fn ask_worker(&mut self) {
        let wanted = self.wanted();
        let needs_book = wanted.as_ref().is_some_and(
            |query| !matches!(query, Query::Question(Question::Move(_, level)) if *level < Level::Expert),
        );
        if std::mem::replace(&mut self.requests.game, self.cx.profile.current) != self.cx.profile.current {
            self.requests.pending.start_over();
        }
        if self.requests.pending.replace(wanted) {
            // Tabs that show one game get the same move from their workers.
            let seed = self.cx.profile.current_game().map_or(0, |game| game.moves().id_with(game.id)) as u32;
            let job = self.requests.pending.current().map(|(id, query)| Job { id, seed, query });
            (self.requests.held_move, self.requests.is_move_due) = (None, false);
            if let Some(Job { id, query: Query::Question(Question::Move(..)), .. }) = job {
                self.cx.commands.push(Command::After(REPLY_MILLIS, Action::MoveDue(id)));
            }
            self.cx.commands.push(Command::Ask(job));
        }
        let alerts = &mut self.cx.alerts;
        if !self.requests.has_stalled() {
            alerts.dismiss(Subject::Stalled);
        }
        if !self.cx.lacks_book {
            alerts.dismiss(Subject::Book);
        } else if needs_book && alerts.text(Subject::Book).is_none() {
            alerts.raise(Subject::Book, t!("alert-book"));
        }
    }

    pub(super) fn receive(&mut self, id: u32, finding: Finding) {
        // Another tab may have moved on since the question was asked.
        let Some(query) =
            self.requests.pending.question(id).filter(|query| Some(query) == self.wanted().as_ref())
        else {
            return;
        };
        let made_sense = match (&query, finding) {
            (_, Finding::Answer(Answer::Working)) => return,
            (Query::Question(Question::Move(game, _)), Finding::Answer(Answer::Move(column))) => {
                self.requests.held_move = game.position().play(column).ok().map(|_| column);
                self.requests.held_move.is_some()
            }
            (Query::BestLine(_), Finding::Line(game)) => {
                self.walkthrough.as_mut().is_some_and(|walk| walk.complete(&game))
            }
            (_, finding) => self.cx.knowledge.learn(&query, finding),
        };
        if !made_sense {
            return self.worker_failed();
        }
        self.land_move();
        if self.wanted() != Some(query) {
            self.requests.pending.succeed();
        }
    }

    pub(super) fn move_is_due(&mut self, id: u32) {
        if self.requests.pending.question(id).is_some_and(|query| Some(query) == self.wanted()) {
            self.requests.is_move_due = true;
            self.land_move();
        }
    }

    fn land_move(&mut self) {
        if let Some(column) = self.requests.held_move.take_if(|_| self.requests.is_move_due) {
            self.play.drop_disc(column, &mut self.cx);
            self.requests.pending.succeed();
        }
    }

    pub(super) fn worker_failed(&mut self) {
        self.cx.commands.push(Command::StopWorker);
        if self.requests.pending.is_waiting() {
            self.requests.pending.fail();
        }
        if self.requests.has_stalled() {
            self.cx.alerts.raise(Subject::Stalled, t!("alert-stalled"));
        }
    }
}
