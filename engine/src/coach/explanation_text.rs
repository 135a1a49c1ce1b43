//! An explanation as one line of text: kind, score, line, squares, playout, rule, the square to grab
//! and whether it is a proof, with a colon between every two. In a proof by cases the playout's place
//! holds each reply followed by its answer.

use std::fmt;
use std::str::FromStr;

use crate::{Bitboard, Cases, Cell, Column, Explanation, ExplanationKind, Plan, PlanRule, Row, Score};

/// The text is not one that an [`Explanation`] prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not an explanation")]
pub struct NotAnExplanation;

impl ExplanationKind {
    /// From the simplest to none.
    pub const ALL: [Self; 5] = [Self::Tactic, Self::Chain, Self::Plan, Self::Line, Self::None];

    /// Its name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Tactic => "tactic",
            Self::Chain => "chain",
            Self::Plan => "plan",
            Self::Line => "line",
            Self::None => "none",
        }
    }
}

impl PlanRule {
    /// Its name in lower case, such as `same-column`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::SameColumn => "same-column",
            Self::EvenRows => "even-rows",
        }
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:", self.kind.name(), self.score)?;
        write_columns(f, &self.line)?;
        write_squares(f, self.squares)?;
        let answers = self.cases.iter().flat_map(|cases| cases.iter()).flat_map(<[Column; 2]>::from);
        write_columns(f, &self.playout.iter().copied().chain(answers).collect::<Vec<_>>())?;
        write!(f, "{}:", self.plan.map_or("", |plan| plan.rule.name()))?;
        write_squares(f, self.plan.and_then(|plan| plan.grab).map_or(Bitboard::EMPTY, Bitboard::from))?;
        f.write_str(if self.proved { "proof" } else { "open" })
    }
}

fn write_columns(f: &mut fmt::Formatter<'_>, columns: &[Column]) -> fmt::Result {
    columns.iter().try_for_each(|column| write!(f, "{column}"))?;
    f.write_str(":")
}

fn write_squares(f: &mut fmt::Formatter<'_>, squares: Bitboard) -> fmt::Result {
    squares.cells().try_for_each(|cell| write!(f, "{cell}"))?;
    f.write_str(":")
}

impl FromStr for Explanation {
    type Err = NotAnExplanation;

    fn from_str(text: &str) -> Result<Self, NotAnExplanation> {
        read(text).ok_or(NotAnExplanation)
    }
}

fn read(text: &str) -> Option<Explanation> {
    let mut fields = text.split(':');
    let kind = fields.next()?;
    let kind = ExplanationKind::ALL.into_iter().find(|known| known.name() == kind)?;
    let score = Score::new(fields.next()?.parse().ok()?)?;
    let line = read_columns(fields.next()?)?;
    let squares = read_squares(fields.next()?)?;
    let mut playout = read_columns(fields.next()?)?;
    let rule = fields.next()?;
    let rule = [PlanRule::SameColumn, PlanRule::EvenRows].into_iter().find(|known| known.name() == rule);
    let grab = read_squares(fields.next()?)?.cells().next();
    let proved = match fields.next()? {
        "proof" => true,
        "open" => false,
        _ => return None,
    };
    let plan = rule.map(|rule| Plan { rule, grab });
    let cases = (proved && kind == ExplanationKind::Line).then(|| {
        let mut cases = Cases::default();
        for pair in std::mem::take(&mut playout).chunks_exact(2) {
            cases.0[pair[0].index()] = Some(pair[1]);
        }
        cases
    });
    let is_whole = fields.next().is_none() && plan.is_some() == (kind == ExplanationKind::Plan);
    is_whole.then_some(Explanation {
        column: *line.first()?,
        score,
        kind,
        line,
        squares,
        playout,
        plan,
        cases,
        proved,
    })
}

fn read_columns(text: &str) -> Option<Vec<Column>> {
    text.chars().map(Column::from_char).collect()
}

fn read_squares(text: &str) -> Option<Bitboard> {
    text.as_bytes().chunks(2).try_fold(Bitboard::EMPTY, |squares, name| {
        let &[letter, digit] = name else { return None };
        let (column, row) = (Column::from_char(letter.into())?, Row::from_number(digit.wrapping_sub(b'0'))?);
        Some(squares | Cell { column, row }.into())
    })
}
