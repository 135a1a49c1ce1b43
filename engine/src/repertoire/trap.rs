//! The error that people make most often after a move of the defence.

use crate::{Column, Score};

/// A wrong reply, and how to punish it. Where no reply makes things worse, it is the commonest.
/// The figure comes from the [`RatedPlayer`](crate::RatedPlayer).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// The wrong reply.
    pub error: Column,
    /// In how many games of a hundred it is played.
    pub percent: u8,
    /// The move that punishes it.
    pub answer: Column,
    /// The score of that move.
    pub score: Score,
}

impl Trap {
    /// Reads the error, the percentage, the answer and the score, with commas between them.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let numbers = Vec::from_iter(text.split(',').filter_map(|number| number.parse::<i8>().ok()));
        let &[error, percent, answer, score] = numbers.first_chunk()?;
        let [error, percent, answer] = [error, percent, answer].map(i8::unsigned_abs);
        let (error, answer) = (Column::from_number(error)?, Column::from_number(answer)?);
        Some(Self { error, percent, answer, score: Score::new(score)? })
    }

    pub(super) fn mirrored(self) -> Self {
        Self { error: self.error.mirrored(), answer: self.answer.mirrored(), ..self }
    }
}
