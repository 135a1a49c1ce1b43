//! Guesses at a position's worth, for the players that do not look to the end.

use crate::{Bitboard, Column, Position, Side};

/// The worth of an open line of four that holds one, two and three of a side's discs.
const OPEN_LINE: [i32; 3] = [3, 12, 27];
const CENTRE_DISC: i32 = 6;
const LASTING_THREAT: i32 = 30;
const THREAT_ON_OWN_ROW: i32 = 100;

/// Classic's guess for the side to move: its open lines and centre discs, less the opponent's.
pub fn evaluate(position: Position) -> i32 {
    let worth = |own: Bitboard, other: Bitboard| {
        let lines: i32 =
            own.open_lines(other).iter().zip(OPEN_LINE).map(|(&count, worth)| count as i32 * worth).sum();
        lines + CENTRE_DISC * (own & Bitboard::column(Column::CENTRE)).count() as i32
    };
    worth(position.mover, position.opponent) - worth(position.opponent, position.mover)
}

/// Hard's guess also knows that as the board fills, odd rows fall to the first player and even
/// rows to the second.
pub fn evaluate_with_threats(position: Position) -> i32 {
    let worth = |side: Side| {
        let own_rows = if side == Side::First { Bitboard::ODD_ROWS } else { Bitboard::EVEN_ROWS };
        let lasting = position.threats(side) - position.playable() - position.threats(!side).above();
        LASTING_THREAT * lasting.count() as i32 + THREAT_ON_OWN_ROW * (lasting & own_rows).count() as i32
    };
    let side = position.side_to_move();
    evaluate(position) + worth(side) - worth(!side)
}
