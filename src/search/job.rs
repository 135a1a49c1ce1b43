//! All that the app asks of the worker: a [`Question`], or one of the coach's queries, in the same
//! lines of words.

use std::fmt;

use four_engine::{Column, Explanation, Game, Prospect};

use super::{Answer, Question, Reply, Request};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Question(Question),
    /// Win, draw or loss for each column, which comes much sooner than the scores.
    Prospects(Game),
    /// Why a column, or else the best one, has its result.
    Explain(Game, Option<Column>),
    /// The game played to its end by both sides' best moves.
    BestLine(Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Job {
    pub id: u32,
    pub seed: u32,
    pub query: Query,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Answer(Answer),
    Prospect(Column, Prospect),
    Explanation(Explanation),
    Line(Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorkerMessage {
    /// The first. Anything sent to the worker sooner could be lost.
    Ready,
    /// Whether the latest try at fetching the opening book succeeded.
    Book(bool),
    Finding(u32, Finding),
}

impl Job {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        if let Some(Request { id, seed, question }) = Request::parse(text) {
            return Some(Self { id, seed, query: Query::Question(question) });
        }
        let mut words = text.split(' ');
        let (id, seed) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (kind, game) = (words.next()?, words.next()?.parse().ok()?);
        let query = match kind {
            "prospects" => Query::Prospects(game),
            "explain" => Query::Explain(game, words.next().and_then(column)),
            "line" => Query::BestLine(game),
            _ => return None,
        };
        Some(Self { id, seed, query })
    }
}

fn column(word: &str) -> Option<Column> {
    Column::from_number(word.parse().ok()?)
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { id, seed, .. } = *self;
        match &self.query {
            Query::Question(question) => Request { id, seed, question: question.clone() }.fmt(f),
            Query::Prospects(game) => write!(f, "{id} {seed} prospects {game}"),
            Query::Explain(game, None) => write!(f, "{id} {seed} explain {game}"),
            Query::Explain(game, Some(column)) => write!(f, "{id} {seed} explain {game} {column}"),
            Query::BestLine(game) => write!(f, "{id} {seed} line {game}"),
        }
    }
}

const PROSPECTS: [(&str, Prospect); 3] =
    [("loss", Prospect::Loss), ("draw", Prospect::Draw), ("win", Prospect::Win)];

impl WorkerMessage {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        match text {
            "ready" => return Some(Self::Ready),
            "book" => return Some(Self::Book(true)),
            "no-book" => return Some(Self::Book(false)),
            _ => {}
        }
        let (id, rest) = text.split_once(' ')?;
        let finding = match rest.split_once(' ').unwrap_or_default() {
            ("explanation", rest) => Finding::Explanation(rest.parse().ok()?),
            ("line", moves) => Finding::Line(moves.parse().ok()?),
            (kind, rest) => match PROSPECTS.iter().find(|prospect| prospect.0 == kind) {
                Some(&(_, prospect)) => Finding::Prospect(column(rest)?, prospect),
                None => Finding::Answer(Reply::parse(text)?.answer),
            },
        };
        Some(Self::Finding(id.parse().ok()?, finding))
    }
}

impl fmt::Display for WorkerMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ready => f.write_str("ready"),
            Self::Book(is_there) => f.write_str(if *is_there { "book" } else { "no-book" }),
            Self::Finding(id, Finding::Answer(answer)) => Reply { id: *id, answer: *answer }.fmt(f),
            Self::Finding(id, Finding::Prospect(column, prospect)) => {
                write!(f, "{id} {} {column}", PROSPECTS[*prospect as usize].0)
            }
            Self::Finding(id, Finding::Explanation(explanation)) => {
                write!(f, "{id} explanation {explanation}")
            }
            Self::Finding(id, Finding::Line(game)) => write!(f, "{id} line {game}"),
        }
    }
}
