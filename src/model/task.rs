//! What an exercise asks for.

use four_engine::{Column, Game};
use serde::{Deserialize, Serialize};

use super::{as_columns, as_text};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Task {
    /// The player is the side to move.
    #[serde(with = "as_text")]
    pub start: Game,
    pub first_move: Answers,
    pub until: Until,
}

/// Which first moves are right. Later, any move that keeps the result is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Answers {
    KeepResult,
    Listed(#[serde(with = "as_columns")] Vec<Column>),
    /// Those that mend what was wrong with this one.
    BetterThan(#[serde(with = "as_columns::one")] Column),
}

/// When the point is plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Until {
    OneMove,
    /// Nothing is left to do but follow a plan.
    Plan,
    Four,
}
