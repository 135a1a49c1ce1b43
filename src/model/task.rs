//! What an exercise asks for.

use four_engine::{Column, Game};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    /// The player is the side to move.
    pub start: Game,
    pub first_move: Answers,
    pub until: Until,
}

/// Which first moves are right. Later, any move that keeps the result is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answers {
    KeepResult,
    Listed(Vec<Column>),
    /// Those that mend what was wrong with this one.
    BetterThan(Column),
}

/// When the point is plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    OneMove,
    /// Nothing is left to do but follow a plan.
    Plan,
    Four,
}
