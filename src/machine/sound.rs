//! The sounds that the game plays.

use crate::model::game::tally::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A disc lands in this row, counted from 0.
    Drop(usize),
    End(Ending),
}
