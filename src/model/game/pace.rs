//! How long the other side waits before it replies.

use four_engine::{Game, Row};

/// How long a disc takes to reach each row, from the bottom one up. `style/discs.css` has the same times.
const LANDING_MILLIS: [u32; 6] = [224, 203, 182, 161, 126, 91];

pub(crate) fn landing_millis(row: Row) -> u32 {
    LANDING_MILLIS[row.index()]
}

/// A reply starts to fall as the last disc of `game` lands.
pub(crate) fn reply_millis(game: &Game) -> u32 {
    landing_millis(game.cells().last().map_or(Row::ALL[0], |cell| cell.row))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fall touches down after 70% of its animation, and bounces for the rest.
    #[test]
    fn the_times_are_those_of_the_style_sheet() {
        let style = include_str!("../../../style/discs.css");
        for (millis, rows) in LANDING_MILLIS.into_iter().zip((1..=6).rev()) {
            assert!(style.contains(&format!("--rows: {rows}; --time: {}ms;", millis * 10 / 7)), "{rows}");
        }
    }
}
