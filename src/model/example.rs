//! Moves that show what the coach means.

use four_engine::{Column, Game};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExampleKind {
    /// Every reply is forced.
    Chain,
    /// A plan, played out until the board has filled.
    Fill,
    /// Best play, which the worker carries on to the end.
    BestLine,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Example {
    pub kind: ExampleKind,
    pub start: Game,
    pub line: Vec<Column>,
}
