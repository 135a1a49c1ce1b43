//! The threat map against a plain grid.

use four_engine::{Bitboard, Cell, Column, Position, Row, Side, Threats, lines_through};

use crate::common::coaching::{GAMES, Grid, squares};
use crate::common::position;

#[test]
fn threats_their_rows_and_unsafe_columns_match_a_plain_grid() {
    for (game, moves) in GAMES.iter().flat_map(|game| (0..game.len()).map(move |moves| (game, moves))) {
        let (grid, threats) = (Grid::of(game, moves), Threats::of(game.position_after(moves)));
        for (side, player) in Side::ALL.into_iter().zip(0..) {
            let mut expected = squares(Bitboard::FULL);
            expected.retain(|&square| grid.is_threat(square, player));
            assert_eq!(squares(threats.squares(side)), expected);
            expected.retain(|&(_, row)| row % 2 == usize::from(player));
            assert_eq!(squares(threats.favoured(side)), expected);

            let mut columns = grid.open();
            columns.retain(|column| {
                grid.is_under_threat(*column, 1 - player) && !grid.wins(player).contains(column)
            });
            assert_eq!(threats.unsafe_columns(side).map(Column::index).collect::<Vec<_>>(), columns);
        }
    }
}

#[test]
fn a_finished_game_has_no_threats() {
    let threats = Threats::of(position("1212121"));
    assert!(Side::ALL.into_iter().all(|side| threats.squares(side).is_empty()));
}

#[test]
fn only_the_other_sides_discs_close_a_line() {
    let bottom = |column| Cell { column, row: Row::ALL[0] };
    let counts = |position, side| Column::ALL.map(|column| lines_through(position, bottom(column), side));
    assert_eq!(counts(Position::new(), Side::First), [3, 4, 5, 7, 5, 4, 3]);
    assert_eq!(counts(position("4"), Side::First), [3, 4, 5, 7, 5, 4, 3]);
    assert_eq!(counts(position("4"), Side::Second), [2, 2, 2, 0, 2, 2, 2]);
}
