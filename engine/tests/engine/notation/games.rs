//! Reading games however they are written, and finding an order of play for a board.

use std::collections::HashSet;

use four_engine::{
    Bitboard, Budget, Cell, Column, Game, GridError, Position, ReadError, Row, Side, TextError, read_game,
};
use proptest::prelude::*;

use crate::common::{self, column, position};

const DIAGRAM: &str = ".......\n.......\n.......\n.......\n...o...\n..oxx..";

fn read(text: &str) -> String {
    read_game(text).map_or_else(|error| error.to_string(), |game| game.to_string())
}

fn cell(column_number: u8, row: u8) -> Cell {
    Cell { column: column(column_number), row: Row::from_number(row).unwrap() }
}

fn from_discs(first: Bitboard, second: Bitboard) -> Result<Game, GridError> {
    Game::from_discs(first, second, &mut { Game::GRID_BUDGET })
}

/// The board with these columns, each written from the bottom.
fn stacks(columns: &[&str]) -> Result<Game, GridError> {
    let mut discs = [Bitboard::EMPTY; 2];
    for (stack, column) in columns.iter().zip(Column::ALL) {
        for (symbol, row) in stack.chars().zip(Row::ALL).filter(|&(symbol, _)| symbol != '.') {
            discs[usize::from(symbol == 'o')] |= Cell { column, row }.into();
        }
    }
    from_discs(discs[0], discs[1])
}

#[test]
fn every_list_of_the_same_moves_reads_the_same() {
    let lists = "4453|4 4 5 3|4,4,5,3|4%204%205%203|ddec|DDEC|4453.|d1d2e1c1|d1 d2 e1 c1|D1, d2, E1, c1|\
        d1d2 e1c1|1. d1 d2 2. e1 c1|1) D1 d2 2) E1? c1!|1.4 2.4 3.5 4.3|1. 4 4 2. 5 3.|1.d1 1...d2 2.e1 2…c1|\
        1. d1\r\n2. d2\r\n3. e1\r\n4. c1\r\n|4-4-5-3|4 – 4 – 5 – 3|4;4;5;3|４４５３|４、４、５、３|\"4453\"|“4453”|\
        '4453|`4453`|(4453)|[4453]|[\"d1\", \"d2\", \"e1\", \"c1\"]|\u{feff}44\u{200b}53\u{a0}|4️⃣4️⃣5️⃣3️⃣";
    for text in lists.split('|') {
        assert_eq!(read(text), "4453", "{text:?}");
    }
    assert_eq!([read("d1d2d3"), read(""), read(" [] "), read("1.")], ["444", "", "", "1"]);
}

#[test]
fn the_moves_are_found_in_any_address() {
    for text in [
        "https://solver.example/en/?pos=4453",
        "solver.example/?lang=en&POS=4453&x=1",
        "https://four.example/?moves=4453#help",
        "https://four.example/#moves=4453&level=Classic.",
        "https://four.example/#level=hard&amp;moves=4%204%205%203",
        "https://four.example/?pos=11#moves=4+4+5+3",
        "#moves=d1,d2,e1,c1",
        "moves=d d e c",
        "https://four.example/#4453",
        "#4453",
        "/#/analyse/4453",
        "https://four.example/game/#/puzzles/4453/",
        "Look at https://four.example/#moves=4453, a bad move by me",
        "https://four.example/#moves=4453%20what%20now%3F",
        "https://four.example/?pos=ddec a draw?\n2 more tomorrow",
        "<https://four.example/#moves=4453>",
        "[my game](https://four.example/#/analyse/4453).",
        "https://mail.example/?to=https%3A%2F%2Ffour.example%2F%23moves%3D4453%26level%3Dhard&id=7",
    ] {
        assert_eq!(read(text), "4453", "{text:?}");
    }
    assert_eq!(read("https://four.example/#moves=&level=hard"), "");
    for text in ["https://four.example/", "#help", "/#/puzzles/daily", "#/analyse", "#level=hard"] {
        assert_eq!(read_game(text), Err(ReadError::NoMoves.into()), "{text:?}");
    }
}

#[test]
fn a_programs_list_is_read_only_if_it_shows_how_it_counts() {
    assert_eq!([read("[0, 3, 3, 4]"), read("[7,4,4]")], ["1445", "744"]);
    for text in ["[3, 3, 4, 2]", "[3 3 4 2]", "(3,3,4,2)", "?moves=[3,3,4,2]"] {
        let (from_zero, from_one) = ("4453".parse().unwrap(), "3342".parse().unwrap());
        assert_eq!(read_game(text), Err(ReadError::Ambiguous { from_zero, from_one }.into()), "{text:?}");
    }
}

#[test]
fn a_refusal_names_the_move_and_the_cause() {
    for (text, message) in [
        ("48", "move 2: '8' is not a column"),
        ("0123", "move 1: '0' is not a column"),
        ("[0, 7]", "move 1: '0' is not a column"),
        ("1111111", "move 7: column 1 is full"),
        ("12121212", "move 8: the game is already over"),
        ("<b>", "move 1: '<' is not a column"),
        ("#moves=<b>4</b>", "move 1: '<' is not a column"),
        ("#moves=44x", "move 3: 'x' is not a column"),
        ("puzzle #12", "move 1: 'p' is not a column"),
        ("44?3", "move 3: '?' is not a column"),
        ("d1 d3", "move 2: the disc lands on d2, not in row 3"),
        ("4453 2", "move 5: put a space"),
        ("#moves=44 53", "move 3: put a space"),
        ("d1 d2 2", "move 3: put a space"),
        ("d 1 d 2", "move 2: put a space"),
        ("4453 -2", "move 5: -2 looks like a score"),
        ("4 -4 -2 -2 -1 -2 -2 -4", "move 2: -4 looks like a score"),
        ("1. d1 d2 3. e1 c1", "move 3: the list's numbers"),
        ("1.234", "move 3: the list's numbers"),
        ("1. 4 4 2.", "move 3: the list's numbers"),
        (&"1234567".repeat(150_000), "move 23: the game is already over"),
        (&" ".repeat(1 << 20), "the text is longer than 64 kB"),
    ] {
        assert!(read(text).starts_with(message), "{message}: {}", read(text));
    }
}

#[test]
fn a_fault_outside_the_moves_is_not_blamed_on_a_move_or_the_board() {
    for (text, message) in [
        ("4453 (Yellow began, Blue to move)", "the words about who began"),
        (&format!("{}\nX to move", position("445")), "the words about who began"),
        ("44(32", "move 5: a variation needs both its brackets"),
        ("44)53", "move 3: a variation needs both its brackets"),
        ("44(38)5", "in a variation, move 4: '8' is not a column"),
        ("4,1 4,2 5,1", "the text can be read in two ways: write 445 or 414251"),
        (&format!("{}4", "(3)".repeat(500)), "the game and its variations have more than 500 moves"),
    ] {
        assert!(read(text).starts_with(message), "{message}: {}", read(text));
    }
}

#[test]
fn the_strict_form_does_not_take_rows_for_columns() {
    let parse =
        |text: &str| text.parse::<Game>().map(|game| game.to_string()).map_err(|error| error.to_string());
    assert_eq!(parse("d1d2d3").as_deref(), Ok("444"));
    assert_eq!(parse("D1, d2, E1").as_deref(), Ok("445"));
    assert_eq!(parse("d1d3").unwrap_err(), "move 2: the disc lands on d2, not in row 3");
}

#[test]
fn every_drawing_of_a_board_reads_the_same() {
    assert_eq!(position("4453").to_string(), DIAGRAM);
    let emoji = DIAGRAM.replace('.', "⬜\u{fe0f}").replace('x', "🔴").replace('o', "🟡");
    let spaced: String = DIAGRAM.chars().flat_map(|symbol| [symbol, ' ']).collect();
    let framed: String =
        DIAGRAM.lines().zip((1..7).rev()).map(|(row, label)| format!("{label} |{row}|\n")).collect();
    for drawing in [
        DIAGRAM.to_owned(),
        DIAGRAM.to_uppercase().replace('.', "-"),
        format!("Your move, Roy:\n{emoji}\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"),
        format!("{spaced}\na b c d e f g"),
        format!("```text\n{framed}  +-------+\n```"),
        emoji,
    ] {
        for line_break in ["\n", "\r\n", " ", "/"] {
            assert_eq!(read(&drawing.replace('\n', line_break)), "4453", "{drawing}");
        }
    }
}

#[test]
fn noughts_moved_first_where_crosses_cannot_have() {
    assert_eq!(read(&format!("{}...o...", ".".repeat(35))), "4");
    assert_eq!(read(&format!("{}...x......o...", ".".repeat(28))), "44");
}

#[test]
fn a_misdrawn_board_names_the_fault() {
    let changed = |from, to| match read_game(&DIAGRAM.replace(from, to)) {
        Err(TextError::Read(error)) => error,
        other => panic!("{other:?}"),
    };
    assert_eq!(changed("...o...\n.", "...o....\n"), ReadError::DiagramRow { row: 5 });
    assert_eq!(changed("...o...", "...z..."), ReadError::DiagramRow { row: 5 });
    assert_eq!(changed("...o...\n", ""), ReadError::DiagramHeight { rows: 5 });
    assert_eq!(changed("...o...", "o......"), ReadError::Grid(GridError::Floating(cell(1, 2))));
}

#[test]
fn an_impossible_board_gets_its_cause() {
    assert_eq!(stacks(&["x.o"]), Err(GridError::Floating(cell(1, 3))));
    assert_eq!(stacks(&["xx"]), Err(GridError::Counts { first: 2, second: 0 }));
    assert_eq!(stacks(&["ox"]), Err(GridError::NoOrder));
    assert_eq!(stacks(&["xxxx", "ooo", "o"]), Err(GridError::AlreadyWon(Side::First)));
    assert_eq!(stacks(&["xxxxo", "oo"]), Err(GridError::AlreadyWon(Side::First)));
    assert_eq!(from_discs(cell(1, 1).into(), cell(1, 1).into()), Err(GridError::Overlap(cell(1, 1))));
    let [first, second] = Side::ALL.map(|side| position("4453").discs(side));
    assert_eq!(Game::from_discs(first, second, &mut Budget::nodes(3)), Err(GridError::BudgetUsedUp));
}

#[test]
fn exactly_the_boards_that_play_reaches_get_an_order() {
    // Every way to stack up to 12 discs in four columns of three, against playing them all out.
    let area = (1..=4)
        .flat_map(|x| (1..=3).map(move |y| cell(x, y)))
        .fold(Bitboard::EMPTY, |area, cell| area | cell.into());
    let discs = |position: Position| Side::ALL.map(|side| position.discs(side));
    let (mut reached, mut open) = (HashSet::new(), vec![Position::new()]);
    while let Some(position) = open.pop() {
        if discs(position).iter().all(|&discs| (discs - area).is_empty()) && reached.insert(position) {
            open.extend(position.children().map(|(_, child)| child));
        }
    }
    let piles =
        ["", "x", "o", "xx", "xo", "ox", "oo", "xxx", "xxo", "xox", "xoo", "oxx", "oxo", "oox", "ooo"];
    let boards = (0..15usize.pow(4)).map(|number| [1, 15, 225, 3375].map(|place| piles[number / place % 15]));
    let ordered: Vec<_> =
        boards.filter_map(|board| stacks(&board).ok()).map(|game| game.position()).collect();
    assert_eq!(ordered.len(), reached.len());
    assert_eq!(HashSet::from_iter(ordered), reached);
}

fn any_game() -> impl Strategy<Value = Game> {
    proptest::collection::vec(1..=7u8, 0..90).prop_map(|numbers| {
        let mut game = Game::new();
        for number in numbers {
            // Moves into a full column or after the end are left out.
            let _ = game.play(column(number));
        }
        game
    })
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn each_form_of_a_game_is_read_back(game in any_game()) {
        let columns: Vec<_> = game.cells().iter().map(|cell| cell.column.to_string()).collect();
        let squares: Vec<_> = game.cells().iter().map(Cell::to_string).collect();
        let numbered = |moves: &[String], size| {
            moves.chunks(size).zip(1..).map(|(moves, label)| format!("{label}. {} ", moves.join(" "))).collect()
        };
        for text in [
            game.to_string(),
            game.to_squares(),
            squares.concat(),
            columns.join("-"),
            numbered(&columns, 1),
            numbered(&columns, 2),
            numbered(&squares, 2),
            format!("https://four.example/#moves={}&level=hard so?", columns.join("%20")),
        ] {
            prop_assert_eq!(read_game(&text), Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn a_diagram_is_read_back(game in any_game(), line_break in "\n| |") {
        let text = game.position().to_string().replace('\n', &line_break);
        prop_assert_eq!(read_game(&text).map(|game| game.position()), Ok(game.position()));
    }

    #[test]
    fn any_text_is_refused_or_read_as_a_game(
        text in common::texts(r"\PC{0,30}|[.xo \n]{30,60}|([0-9a-h]|[-+.,)(\[\]#/=&%<> é…🔴]|moves=|1\.|%C3|#/analyse/){0,24}")
    ) {
        match read_game(&text) {
            Ok(game) => prop_assert_eq!(read_game(&game.to_string()), Ok(game)),
            Err(error) => prop_assert!(error.to_string().is_ascii()),
        }
    }

    #[test]
    fn what_the_strict_form_reads_is_read_the_same(text in common::texts("[1-7 ,]{0,12}|[a-gA-G ,]{0,12}|([a-c][12] ?){1,3}")) {
        if let Ok(game) = text.parse::<Game>() {
            prop_assert_eq!(read_game(&text), Ok(game));
        }
    }
}
