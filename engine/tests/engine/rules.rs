//! The bitboard against a plain grid, and the notation.

use std::collections::HashSet;

use four_engine::{Bitboard, Cell, Column, Game, IllegalMove, Outcome, Position, Row, Side, seeded_rng};
use rand::seq::IndexedRandom;

use crate::common::{self, column, position};

type Grid = [[Option<Side>; 6]; 7];

fn grid_lines() -> Vec<[Cell; 4]> {
    let cell = |x: i32, y: i32| {
        Some(Cell { column: *Column::ALL.get(x as usize)?, row: *Row::ALL.get(y as usize)? })
    };
    let mut lines = Vec::new();
    for (x, y) in (0..7).flat_map(|x| (0..6).map(move |y| (x, y))) {
        for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let cells: Option<Vec<Cell>> = (0..4).map(|n| cell(x + n * dx, y + n * dy)).collect();
            lines.extend(cells.map(|cells| <[Cell; 4]>::try_from(cells).unwrap()));
        }
    }
    lines
}

fn set(cells: impl IntoIterator<Item = Cell>) -> Bitboard {
    cells.into_iter().fold(Bitboard::EMPTY, |set, cell| set | cell.into())
}

#[test]
fn random_games_agree_with_a_plain_grid_and_each_side_wins_on_all_69_lines() {
    let lines = grid_lines();
    assert_eq!(lines.iter().map(|&line| set(line)).collect::<HashSet<_>>(), HashSet::from(Bitboard::LINES));
    let mut rng = seeded_rng(1);
    let mut won_on = HashSet::new();
    for _ in 0..30_000 {
        let (mut grid, mut game): (Grid, _) = (Default::default(), Game::new());
        while !game.position().is_over() {
            let (side, column) = (game.position().side_to_move(), *Column::ALL.choose(&mut rng).unwrap());
            let Some(row) = grid[column.index()].iter().position(Option::is_none) else {
                assert_eq!(game.play(column), Err(IllegalMove::ColumnFull(column)));
                continue;
            };
            grid[column.index()][row] = Some(side);
            assert_eq!(game.play(column), Ok(Cell { column, row: Row::ALL[row] }));

            let owned = |cell: &Cell| grid[cell.column.index()][cell.row.index()] == Some(side);
            let fours: Vec<_> = lines.iter().filter(|line| line.iter().all(owned)).copied().collect();
            won_on.extend(fours.iter().map(|&line| (side, line)));
            let expected = match fours.len() {
                0 => (game.len() == 42).then_some(Outcome::Draw),
                _ => Some(Outcome::Won { winner: side, line: set(fours.concat()) }),
            };
            assert_eq!(game.position().outcome(), expected, "{game}");
        }
        for cell in Bitboard::FULL.cells() {
            assert_eq!(game.position().at(cell), grid[cell.column.index()][cell.row.index()]);
        }
    }
    assert_eq!(won_on.len(), 2 * 69);
}

#[test]
fn the_counts_of_distinct_positions_are_the_published_ones() {
    let mut level = HashSet::from([Position::new()]);
    for expected in [1, 7, 49, 238, 1120, 4263, 16422, 54859] {
        assert_eq!(level.len(), expected);
        level = level.iter().flat_map(|position| position.children()).map(|(_, child)| child).collect();
    }
    assert_eq!(level.len(), 184_275);
}

#[test]
fn games_end_as_they_should() {
    let win = |moves| match position(moves).outcome() {
        Some(Outcome::Won { winner, line }) => Some((winner, line.count())),
        _ => None,
    };
    assert_eq!(win("45765464554"), Some((Side::First, 4)));
    assert_eq!(win("112244553"), Some((Side::First, 5)));
    assert_eq!(win("211131416572345677654327654322345677654321").map(|win| win.0), Some(Side::Second));
    assert_eq!(position("155132627537613217517156235423263444774664").outcome(), Some(Outcome::Draw));
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    assert_eq!(position("6677112").outcome(), None);
    assert_eq!(position("212121111").outcome(), None);
}

#[test]
fn a_full_column_is_refused_and_the_turn_stays() {
    let mut game: Game = "111111".parse().unwrap();
    assert_eq!(game.play(column(1)), Err(IllegalMove::ColumnFull(column(1))));
    assert_eq!((game.to_string().as_str(), game.position().side_to_move()), ("111111", Side::First));
}

#[test]
fn every_spelling_of_a_game_reads_the_same() {
    for text in [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4, 4, 5, 3",
        "ddec",
        "DDEC",
        "\t4453\r",
        "4\t4\t5\t3",
        "\u{feff}4453",
        "4453,",
    ] {
        assert_eq!(text.parse::<Game>().unwrap().to_string(), "4453", "{text:?}");
    }
}

#[test]
fn a_bad_game_names_the_move_and_the_cause() {
    let megabyte = "1234567".repeat(150_000);
    for (text, message) in [
        ("48", "move 2: '8' is not a column"),
        ("0123", "move 1: '0' is not a column"),
        ("1111111", "move 7: column 1 is full"),
        ("12121212", "move 8: the game is already over"),
        ("4453 2", "move 5: put a space or comma"),
        ("4 453", "move 3: put a space or comma"),
        ("<b>", "move 1: '<' is not a column"),
        ("44\u{200b}", "move 3: U+200B is not a column"),
        (&megabyte, "move 23: the game is already over"),
    ] {
        let error = text.parse::<Game>().unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

proptest::proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn any_text_is_refused_or_read_back_the_same(text in common::texts("[1-7a-hA-H ,]{0,50}|\\PC{0,8}")) {
        if let Ok(game) = text.parse::<Game>() {
            assert_eq!(game.to_string().parse(), Ok(game));
        }
    }
}
