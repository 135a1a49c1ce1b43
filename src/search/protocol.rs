//! Messages are lines of words, such as the request `7 99 move 4453 classic` and its reply `7 move 4`.

use std::fmt;

use four_engine::{Column, Game, Level, MoveReview, Score};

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
        let mut words = text.split(' ');
        let (id, seed) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (kind, game) = (words.next()?, words.next()?.parse().ok()?);
        let question = match kind {
            "move" => Question::Move(game, words.next()?.parse().ok()?),
            "columns" => Question::Columns(game),
            "review" => Question::Review(game),
            _ => return None,
        };
        Some(Self { id, question, seed })
    }
}

impl fmt::Display for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} ", self.id, self.seed)?;
        match &self.question {
            Question::Move(game, level) => write!(f, "move {game} {level}"),
            Question::Columns(game) => write!(f, "columns {game}"),
            Question::Review(game) => write!(f, "review {game}"),
        }
    }
}

impl Reply {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let (id, kind) = (words.next()?.parse().ok()?, words.next()?);
        let numbers: Vec<i8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let column = |number: i8| Column::from_number(number as u8);
        let answer = match (kind, &numbers[..]) {
            ("move", &[number]) => Answer::Move(column(number)?),
            ("column", &[number, score]) => Answer::Column(column(number)?, Score::new(score)?),
            ("review", &[index, played, best, number]) => Answer::Review(
                index.try_into().ok()?,
                MoveReview {
                    played: Score::new(played)?,
                    best: Score::new(best)?,
                    best_column: column(number)?,
                },
            ),
            ("working", []) => Answer::Working,
            _ => return None,
        };
        Some(Self { id, answer })
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.id)?;
        match self.answer {
            Answer::Move(column) => write!(f, "move {column}"),
            Answer::Column(column, score) => write!(f, "column {column} {score}"),
            Answer::Review(index, MoveReview { played, best, best_column }) => {
                write!(f, "review {index} {played} {best} {best_column}")
            }
            Answer::Working => f.write_str("working"),
        }
    }
}
