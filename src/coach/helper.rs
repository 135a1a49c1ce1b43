//! The helper's warnings, in words and marks.

use four_engine::{Position, Warning};

use super::commentary::Commentary;
use crate::model::game::lineup::Lineup;
use crate::text::t;

/// Asks the side to move whether they are sure, and says why they might not be.
pub(crate) fn warn(warning: Warning, position: Position, lineup: Lineup) -> Commentary {
    let other = lineup.who(!position.side_to_move()).label();
    let (reason, marks) = match warning {
        Warning::MissesFour(square) => (t!("helper-four", column = square.column), square.into()),
        Warning::MissesBlock(square) => {
            (t!("helper-block", player = other, column = square.column), square.into())
        }
        Warning::UnderThreat(square) => (t!("helper-under", player = other), square.into()),
        Warning::AllowsTwoThreats { reply, threats } => {
            (t!("helper-two-threats", player = other, column = reply.column), threats | reply.into())
        }
    };
    let mut commentary = Commentary::saying(t!("helper-sure", reason = reason));
    commentary.markup.marks = marks;
    commentary
}
