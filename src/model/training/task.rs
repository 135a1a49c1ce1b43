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
    /// The one move that it takes here, if it follows the repertoire.
    pub(crate) fn book_move(&self, position: Position) -> Option<BookMove> {
        Repertoire::bundled().move_at(position).filter(|_| self.first_move == Answers::Repertoire)
    }

    /// The reply that its own game has, in whichever mirror `position` is.
    pub(crate) fn set_reply(&self, position: Position) -> Option<Column> {
        let Until::EndOf(game) = &self.until else { return None };
        let (played, column) = (position.disc_count(), game.cells().get(position.disc_count())?.column);
        Some(if game.position_after(played) == position { column } else { column.mirrored() })
    }
}

/// Which first moves are right. Later, any move that keeps the result is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answers {
    KeepResult,
    Listed(#[serde(with = "as_columns")] Vec<Column>),
    /// Those that mend what was wrong with this one.
    BetterThan(Column),
    /// The repertoire's, later too, wherever it has one.
    Repertoire,
}

/// When the point is plain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Until {
    OneMove,
    /// Nothing is left to do but follow a plan.
    Plan,
    Four,
    /// The board is that of this game, or its mirror. The replies are this game's too.
    EndOf(Game),
}
