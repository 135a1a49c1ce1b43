//! The rule and its exceptions together, which beat Perfect. Nothing here is proved against a weaker reply.

use super::{BookMove, Family, Repertoire};
use crate::{Column, Game, Plan, PlanMove, Position};

/// What to play next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// A move that has to be learned.
    Learned(BookMove),
    /// The move of [`Plan::FOLLOW_UP`].
    Rule(PlanMove),
}

/// How far a game has come in which the first player keeps to the [`Advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// An exception can still come. Every reply so far has been one of Perfect's.
    Opening,
    /// The rule is enough from here, for as long as the replies are Perfect's.
    Ending,
}

/// The move at which the first player left the [`Advice`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Departure {
    /// The number of the move, from 1.
    pub number: usize,
    /// What there was to play.
    pub advice: Advice,
}

impl Advice {
    /// Whether `column` follows it. `position` is the one that it was given for.
    pub fn allows(self, position: Position, column: Column) -> bool {
        match self {
            Self::Learned(known) => {
                column == known.column
                    || (column == known.column.mirrored() && position == position.mirrored())
            }
            Self::Rule(by_rule) => by_rule.columns().any(|other| other == column),
        }
    }

    /// The columns that it names, left to right.
    pub fn columns(self) -> Vec<Column> {
        match self {
            Self::Learned(known) => vec![known.column],
            Self::Rule(by_rule) => by_rule.columns().collect(),
        }
    }
}

impl Repertoire {
    /// The move to learn, or else the rule's move; `None` once the game is over.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        self.advice_after(game.position(), game.cells().last().map(|cell| cell.column))
    }

    fn advice_after(&self, position: Position, last: Option<Column>) -> Option<Advice> {
        let by_rule = || Plan::FOLLOW_UP.advice_after(position, last).map(Advice::Rule);
        self.move_at(position).map(Advice::Learned).or_else(by_rule)
    }

    /// The stage of a game with the first player to move. It is `None` if they have not kept to the advice, or if a
    /// reply in the opening was not one of Perfect's.
    pub fn stage(&self, game: &Game) -> Option<Stage> {
        let is_on_course =
            game.len().is_multiple_of(2) && self.is_opening_perfect(game) && self.departure(game).is_none();
        let (position, advice) = (game.position(), self.advice(game).filter(|_| is_on_course)?);
        let goes_on =
            |&column: &Column| position.play(column).is_ok_and(|after| self.replies.contains_key(&after));
        let is_opening = matches!(advice, Advice::Learned(_)) || advice.columns().iter().any(goes_on);
        Some(if is_opening { Stage::Opening } else { Stage::Ending })
    }

    fn is_opening_perfect(&self, game: &Game) -> bool {
        (1..game.len()).step_by(2).all(|played| {
            let replies = self.replies.get(&game.position_after(played));
            replies.is_none_or(|replies| replies.contains(&game.cells()[played].column))
        })
    }

    /// The first player's first move that strayed from the advice. There is none if a reply in the opening had strayed
    /// from Perfect's before.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let departure = (0..game.len()).step_by(2).find_map(|played| {
            let advice = self.advice(&game.prefix(played))?;
            let is_kept = advice.allows(game.position_after(played), game.cells()[played].column);
            (!is_kept).then_some(Departure { number: played + 1, advice })
        });
        departure.filter(|departure| self.is_opening_perfect(&game.prefix(departure.number - 1)))
    }

    /// The share of games against Perfect that someone is sure to win who follows the rule, and knows the moves for the
    /// positions that `is_known` accepts. Perfect takes each of its best replies equally often.
    pub fn share_won(&self, is_known: &impl Fn(Position) -> bool) -> f64 {
        self.share_from(Position::new(), None, is_known)
    }

    /// Whether that player wins every game in which Perfect chooses this family.
    pub fn wins_family(&self, family: Family, is_known: &impl Fn(Position) -> bool) -> bool {
        let start = (0..5).try_fold(Position::new(), |position, _| position.play(Column::CENTRE));
        let wins = |reply| Some(self.share_from(start.ok()?.play(reply).ok()?, Some(reply), is_known) == 1.0);
        family.third_reply().and_then(wins) == Some(true)
    }

    fn share_from(
        &self,
        position: Position,
        last: Option<Column>,
        is_known: &impl Fn(Position) -> bool,
    ) -> f64 {
        let columns = match self.advice_after(position, last) {
            Some(Advice::Learned(_)) if !is_known(position) => return 0.0,
            advice => advice.map(Advice::columns).unwrap_or_default(),
        };
        let share_after = |after: Position| {
            let replies = self.replies.get(&after)?;
            let share =
                |&reply: &Column| Some(self.share_from(after.play(reply).ok()?, Some(reply), is_known));
            Some(replies.iter().filter_map(share).sum::<f64>() / replies.len() as f64)
        };
        columns.into_iter().filter_map(|column| share_after(position.play(column).ok()?)).fold(1.0, f64::min)
    }
}
