//! What the session wants of the worker, and what it makes of the replies.

use four_engine::Game;

use super::event::Effect;
use super::machine::Session;
use super::notice::{Notice, Topic};
use crate::released::protocol::{Answer, Question, Reply};

impl Session {
    /// What the worker should be doing. Asking for it after every event covers undo, links and all.
    pub(super) fn wanted(&self) -> Option<Question> {
        let (game, _) = self.on_the_board();
        let unscored =
            |game: Game| self.knowledge.scores(game.position()).is_none().then_some(Question::Columns(game));
        match (&self.study, self.round()) {
            (Some(study), _) if study.is_trying() => {
                unscored(game.prefix(game.len() - 1)).or_else(|| unscored(game))
            }
            (Some(study), _) if !study.is_complete() => Some(Question::Review(study.game.clone())),
            (Some(_), _) => unscored(game),
            (None, Some(round)) if round.awaits_computer() => Some(Question::Move(game, round.level)),
            _ if self.shows_verdicts() => unscored(game),
            _ => None,
        }
    }

    pub(super) fn receive(&mut self, Reply { id, answer }: Reply) {
        let Some(question) = self.pending.question(id) else { return };
        let made_sense = match (question, answer) {
            (_, Answer::Working) => return,
            (Question::Move(..), Answer::Move(column)) => self.play(column),
            (Question::Columns(game), Answer::Column(column, score))
                if game.position().play(column).is_ok() =>
            {
                self.knowledge.learn_score(game.position(), column, score);
                true
            }
            (Question::Review(game), Answer::Review(index, review)) if index < game.len() => {
                self.study.iter_mut().for_each(|study| study.learn(index, review));
                true
            }
            _ => false,
        };
        if !made_sense {
            self.worker_failed();
        } else if self.wanted() != self.pending.question(id) {
            self.pending.succeed();
        }
    }

    pub(super) fn worker_failed(&mut self) {
        self.effects.push(Effect::StopWorker);
        if self.pending.is_waiting() {
            self.pending.fail();
        }
        if self.pending.has_stalled() {
            self.notify(Notice::new(Topic::Stalled, "The computer is not answering. Your game is safe."));
        }
    }
}
