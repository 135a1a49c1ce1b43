//! The repertoire in words: which line a move belongs to, and where a game left what the player knows.

use four_engine::{Advice, Column, Departure, Position, Repertoire};

use crate::text::{names, t};

/// Names the opening line, if `column` is the move to learn in this position.
pub(crate) fn line_of(position: Position, column: Column) -> Option<String> {
    let known =
        Repertoire::bundled().move_at(position).filter(|_| Repertoire::bundled().plays(position, column))?;
    Some(t!("opening-move", name = names::line(known.line)))
}

pub(crate) fn tell_departure(Departure { number, advice }: Departure) -> String {
    match advice {
        Advice::Learned(known) => {
            t!("left-line", number = number, opening = names::line(known.line), column = known.column)
        }
        Advice::Rule(_) => t!("left-rule", number = number, column = advice.columns()[0]),
    }
}
