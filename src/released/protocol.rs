//! The part of the worker's protocol that a session speaks, under its first names.

use std::fmt;

use four_engine::{Column, Game, Level, MoveReview, Player, Score};

use crate::model::query::{Finding, Job, Query};
use crate::worker::protocol::WorkerMessage;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// A level's move at the end of the game.
    Move(Game, Level),
    /// The score of each column at the end of the game.
    Columns(Game),
    /// A review of each move, last first.
    Review(Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub id: u32,
    pub question: Question,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Move(Column),
    Column(Column, Score),
    /// Of the move with this index.
    Review(usize, MoveReview),
    /// Nothing new, but the worker is alive.
    Working,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub id: u32,
    pub answer: Answer,
}

impl Request {
    pub fn parse(text: &str) -> Option<Self> {
        let Job { id, seed, query } = Job::parse(text)?;
        let question = match query {
            Query::Move(game, Player::Level(level)) => Question::Move(game, level),
            Query::Scores(game) => Question::Columns(game),
            Query::Review(game) => Question::Review(game),
            _ => return None,
        };
        Some(Self { id, question, seed })
    }

    pub(super) fn job(&self) -> Job {
        let query = match self.question.clone() {
            Question::Move(game, level) => Query::Move(game, level.into()),
            Question::Columns(game) => Query::Scores(game),
            Question::Review(game) => Query::Review(game),
        };
        Job { id: self.id, seed: self.seed, query }
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.job().fmt(f)
    }
}

impl Reply {
    pub fn parse(text: &str) -> Option<Self> {
        Self::of_message(WorkerMessage::parse(text)?)
    }

    pub(super) fn of_message(message: WorkerMessage) -> Option<Self> {
        let WorkerMessage::Finding(id, finding) = message else { return None };
        let answer = match finding {
            Finding::Move(column) => Answer::Move(column),
            Finding::Score(column, score) => Answer::Column(column, score),
            Finding::Review(index, review) => Answer::Review(index, review),
            Finding::Working => Answer::Working,
            _ => return None,
        };
        Some(Self { id, answer })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let finding = match self.answer {
            Answer::Move(column) => Finding::Move(column),
            Answer::Column(column, score) => Finding::Score(column, score),
            Answer::Review(index, review) => Finding::Review(index, review),
            Answer::Working => Finding::Working,
        };
        WorkerMessage::Finding(self.id, finding).fmt(f)
    }
}
