//! What an exercise asks for.

use four_engine::{Advice, Column, Game, Position, Repertoire, Stage};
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
    /// What the player has to play at the end of `game`, if the task follows the rule and the moves to learn.
    pub(crate) fn advice(&self, game: &Game) -> Option<Advice> {
        let repertoire = (self.first_move == Answers::Repertoire).then(Repertoire::bundled)?;
        let applies = repertoire.move_at(game.position()).is_some() || repertoire.stage(game).is_some();
        repertoire.advice(game).filter(|_| applies)
    }

    /// The next move of the task's fixed game, for as long as `position` is that game's or its mirror image.
    pub(crate) fn set_move(&self, position: Position) -> Option<Column> {
        let Until::EndOf(game) = &self.until else { return None };
        let (played, column) = (position.disc_count(), game.cells().get(position.disc_count())?.column);
        let expected = game.position_after(played);
        (expected.key() == position.key())
            .then(|| if expected == position { column } else { column.mirrored() })
    }

    /// Whether `column` would leave the task's fixed game while a move to learn can still come.
    pub(crate) fn is_left_early_by(&self, game: &Game, column: Column) -> bool {
        Repertoire::bundled().stage(game) == Some(Stage::Opening)
            && self.set_move(game.position()).is_some_and(|set| set != column)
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
    /// The move to learn or else the rule's, on every turn.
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
    /// The board has come as far as this game, which also supplies the opponent's replies.
    EndOf(Game),
}
