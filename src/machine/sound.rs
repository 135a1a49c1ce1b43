//! The sounds that the game plays.

use four_engine::Cell;

use crate::model::game::lineup::Colour;
use crate::model::game::tally::Ending;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    /// A disc of this colour lands in this square.
    Drop(Cell, Colour),
    End(Ending),
}
