//! What each feature of a move is worth in [`priority`](super::ordering::priority).

pub struct Weights {
    pub forcing_threat: i32,
    pub threat_one_up: i32,
    pub threat_on_own_row: i32,
    pub threat_on_other_row: i32,
    pub stacked_threats: i32,
    pub safe_reply: i32,
    pub open_line: i32,
    pub extended_line: i32,
    pub blocked_line: i32,
    /// A bonus for each cell, indexed by its slot in a bitboard.
    pub cells: [i8; 64],
}

/// The weights for most searches. Coordinate descent tuned them to minimise the nodes in middle games.
pub const TACTICAL: Weights = Weights {
    forcing_threat: 110,
    threat_one_up: 48,
    threat_on_own_row: 30,
    threat_on_other_row: 20,
    stacked_threats: 30,
    safe_reply: -10,
    open_line: 4,
    extended_line: 6,
    blocked_line: 5,
    cells: mirrored([[0, 10, 0, 10, 0, 10]; 4]),
};

/// Each side's weights for long searches for a win or a draw, where odd and even rows matter most.
/// They were fitted to what each move cost to search, in positions sampled from such searches.
pub static STRATEGIC: [Weights; 2] = [
    Weights {
        forcing_threat: 70,
        threat_one_up: 39,
        threat_on_own_row: 53,
        threat_on_other_row: 0,
        stacked_threats: 48,
        safe_reply: -10,
        open_line: 7,
        extended_line: 13,
        blocked_line: 10,
        cells: mirrored([
            [1, -2, -3, 4, -1, 4],
            [-1, -6, -6, 1, 0, -1],
            [3, -1, 7, -4, 1, -4],
            [5, 1, 5, -1, 3, -3],
        ]),
    },
    Weights {
        forcing_threat: 50,
        threat_one_up: 35,
        threat_on_own_row: 32,
        threat_on_other_row: 7,
        stacked_threats: 45,
        safe_reply: -15,
        open_line: 7,
        extended_line: 10,
        blocked_line: 8,
        cells: mirrored([
            [-1, -3, -1, 3, -1, 5],
            [5, -6, -9, 5, -6, 2],
            [-2, -1, -11, 5, -8, -2],
            [1, 6, 7, 10, 4, -1],
        ]),
    },
];

/// A table by slot, from the four left columns, each from the bottom up.
const fn mirrored(columns: [[i8; 6]; 4]) -> [i8; 64] {
    let mut table = [0; 64];
    let mut cell = 0;
    while cell < 4 * 6 {
        let (column, row) = (cell / 6, cell % 6);
        table[8 * column + row] = columns[column][row];
        table[8 * (6 - column) + row] = columns[column][row];
        cell += 1;
    }
    table
}
