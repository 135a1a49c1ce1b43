//! Messages are lines of words, such as the job `7 99 move 4453 classic` and its finding `7 move 4`.

use std::fmt;

use four_engine::{Column, MoveReview, Prospect, Score};

use crate::model::game::query::{Finding, Job, Query};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum WorkerMessage {
    /// The first. Anything sent to the worker sooner could be lost.
    Ready,
    /// Whether the latest try at fetching the opening book succeeded.
    Book(bool),
    /// For the job with this id.
    Finding(u32, Finding),
}

impl Job {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        let [id, seed, kind, moves, rest @ ..] = &words[..] else { return None };
        let game = moves.parse().ok()?;
        let query = match *kind {
            "move" => Query::Move(game, rest.first()?.parse().ok()?),
            "columns" => Query::Scores(game),
            "prospects" => Query::Prospects(game),
            "explain" => Query::Explain(game, rest.first().copied().and_then(column)),
            "line" => Query::BestLine(game),
            "review" => Query::Review(game),
            "improve" => Query::Improvement(game, rest.first()?.parse().ok()?),
            "trap" => Query::Trap(game, rest.first()?.parse().ok()?),
            _ => return None,
        };
        Some(Self { id: id.parse().ok()?, seed: seed.parse().ok()?, query })
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.id, self.seed)?;
        match &self.query {
            Query::Move(game, player) => write!(f, "move {game} {player}"),
            Query::Scores(game) => write!(f, "columns {game}"),
            Query::Prospects(game) => write!(f, "prospects {game}"),
            Query::Explain(game, None) => write!(f, "explain {game}"),
            Query::Explain(game, Some(column)) => write!(f, "explain {game} {column}"),
            Query::BestLine(game) => write!(f, "line {game}"),
            Query::Review(game) => write!(f, "review {game}"),
            Query::Improvement(game, player) => write!(f, "improve {game} {player}"),
            Query::Trap(game, player) => write!(f, "trap {game} {player}"),
        }
    }
}

impl WorkerMessage {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let words: Vec<&str> = text.split(' ').collect();
        Some(match words[..] {
            ["ready"] => Self::Ready,
            ["book"] => Self::Book(true),
            ["no-book"] => Self::Book(false),
            _ => Self::Finding(words.first()?.parse().ok()?, finding(&words[1..])?),
        })
    }
}

fn finding(words: &[&str]) -> Option<Finding> {
    Some(match *words {
        ["move", played] => Finding::Move(column(played)?),
        ["column", played, value] => Finding::Score(column(played)?, score(value)?),
        ["win", played] => Finding::Prospect(column(played)?, Prospect::Win),
        ["draw", played] => Finding::Prospect(column(played)?, Prospect::Draw),
        ["loss", played] => Finding::Prospect(column(played)?, Prospect::Loss),
        ["explanation", ref rest @ ..] => Finding::Explanation(rest.join(" ").parse().ok()?),
        ["line", moves] => Finding::Line(moves.parse().ok()?),
        ["review", index, played, best, best_column] => Finding::Review(
            index.parse().ok()?,
            MoveReview { played: score(played)?, best: score(best)?, best_column: column(best_column)? },
        ),
        ["improve", percent] => Finding::Improvement(percent.parse().ok()?),
        ["trap"] => Finding::Trap(None),
        ["trap", played] => Finding::Trap(Some(column(played)?)),
        ["working"] => Finding::Working,
        _ => return None,
    })
}

fn column(word: &str) -> Option<Column> {
    Column::from_number(word.parse().ok()?)
}

fn score(word: &str) -> Option<Score> {
    Score::new(word.parse().ok()?)
}

impl fmt::Display for WorkerMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (id, finding) = match self {
            Self::Ready => return f.write_str("ready"),
            Self::Book(is_there) => return f.write_str(if *is_there { "book" } else { "no-book" }),
            Self::Finding(id, finding) => (id, finding),
        };
        match finding {
            Finding::Move(column) => write!(f, "{id} move {column}"),
            Finding::Score(column, score) => write!(f, "{id} column {column} {score}"),
            Finding::Prospect(column, Prospect::Win) => write!(f, "{id} win {column}"),
            Finding::Prospect(column, Prospect::Draw) => write!(f, "{id} draw {column}"),
            Finding::Prospect(column, Prospect::Loss) => write!(f, "{id} loss {column}"),
            Finding::Explanation(explanation) => write!(f, "{id} explanation {explanation}"),
            Finding::Line(game) => write!(f, "{id} line {game}"),
            Finding::Review(index, MoveReview { played, best, best_column }) => {
                write!(f, "{id} review {index} {played} {best} {best_column}")
            }
            Finding::Improvement(percent) => write!(f, "{id} improve {percent}"),
            Finding::Trap(None) => write!(f, "{id} trap"),
            Finding::Trap(Some(column)) => write!(f, "{id} trap {column}"),
            Finding::Working => write!(f, "{id} working"),
        }
    }
}
