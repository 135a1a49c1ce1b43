//! Where a game against Perfect left what the player knows.

use four_engine::{Advice, Departure};

use crate::text::{names, t};

pub(crate) fn tell_departure(Departure { number, advice }: Departure) -> String {
    match advice {
        Advice::Learned(known) => {
            t!("left-line", number = number, opening = names::line(known.line), column = known.column)
        }
        Advice::Rule(_) => t!("left-rule", number = number, column = advice.columns()[0]),
    }
}
