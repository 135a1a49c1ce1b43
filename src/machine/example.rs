//! Moves that show what the coach means.

use four_engine::{Column, Game};
use serde::{Deserialize, Serialize};

use crate::model::as_columns;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ExampleKind {
    /// Every reply is forced.
    Chain,
    /// A plan, played out until the board has filled.
    Fill,
    /// Best play, which the worker carries on to the end.
    BestLine,
    /// One move, and then each possible reply to it in turn.
    Cases,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Example {
    pub kind: ExampleKind,
    pub start: Game,
    #[serde(with = "as_columns")]
    pub line: Vec<Column>,
}
