//! What an exercise asks for.

use four_engine::{BookMove, Column, Game, Position, Repertoire};
use serde::{Deserialize, Serialize};

use crate::model::as_columns;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Task {
    /// The player is the side to move.
    pub start: Game,
    pub first_move: Answers,
    pub until: Until,
}

impl Task {
    /// The only accepted move in `position`, if the task follows the repertoire.
    pub(crate) fn book_move(&self, position: Position) -> Option<BookMove> {
        Repertoire::bundled().move_at(position).filter(|_| self.first_move == Answers::Repertoire)
    }

    /// The reply in the task's fixed game, mirrored if `position` is the mirror image of that game.
    pub(crate) fn set_reply(&self, position: Position) -> Option<Column> {
        let Until::EndOf(game) = &self.until else { return None };
        let (played, column) = (position.disc_count(), game.cells().get(position.disc_count())?.column);
        Some(if game.position_after(played) == position { column } else { column.mirrored() })
    }
}

/// Which first moves are right. After the first, any move that keeps the result is right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answers {
    KeepResult,
    Listed(#[serde(with = "as_columns")] Vec<Column>),
    /// Any move that mends what was wrong with this one.
    BetterThan(Column),
    /// The repertoire's move, and on later turns too wherever the repertoire has one.
    Repertoire,
}

/// When an exercise is solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Until {
    OneMove,
    /// Nothing is left to do but follow a plan.
    Plan,
    Four,
    /// The board shows this game or its mirror image. The opponent's replies come from this game too.
    EndOf(Game),
}
