//! Positions that take several lines of standard input.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::common::{drawings, position};

fn start(positions: &[&str]) -> Child {
    super::start(&[&["move", "--level", "beginner", "--no-book", "--"], positions].concat())
}

/// The positions that were answered, and the messages.
fn run(positions: &[&str], input: &str) -> (Vec<String>, Vec<String>) {
    let mut child = start(positions);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty());
    let games = output.stdout.lines().map(|line| line.unwrap().split(' ').next().unwrap().to_owned());
    (games.collect(), output.stderr.lines().map(Result::unwrap).collect())
}

fn assert_answers(input: &str, games: &[&str]) {
    let (answered, messages) = run(&[], input);
    assert!(answered == games && messages.is_empty(), "\n{input}\n{answered:?} {messages:?}");
}

/// The message for `block`, after which the next line must still be answered.
fn only_message(block: &str) -> String {
    let (games, mut messages) = run(&[], &format!("{block}\n4455\n"));
    assert!(games == ["4455"] && messages.len() == 1, "\n{block}\n{games:?} {messages:?}");
    messages.remove(0)
}

#[test]
fn every_print_of_a_board_is_one_position() {
    let nearly_full = "15513262753761321751715623542326344477466";
    for moves in ["4453", "", nearly_full] {
        let game = four_engine::read_game(&position(moves).to_string()).unwrap().to_string();
        let game = game.as_str();
        let drawings = drawings::all(position(moves));
        let input = drawings.iter().map(|drawing| format!("12\n{drawing}\n{drawing}\n\n{drawing}\n21\n"));
        assert_answers(&input.collect::<String>(), &["12", game, game, game, "21"].repeat(drawings.len()));
        let arguments: Vec<_> = drawings.iter().map(String::as_str).collect();
        assert_eq!(run(&arguments, "").0, vec![game; drawings.len()]);
    }
}

#[test]
fn a_board_of_numbers_may_start_with_a_row_that_is_a_game() {
    let upside_down = format!("1 2 1 2 1 2 2\n1 0 0 0 0 0 0\n{}", "0 0 0 0 0 0 0\n".repeat(4));
    assert_eq!(run(&[], &upside_down).0.len(), 1);
    assert_answers(&"1122112\n".repeat(7), &["1122112"; 7]);
    assert_answers("1234567\n4453\n1234567\n", &["1234567", "4453", "1234567"]);
}

#[test]
fn a_caption_belongs_to_its_diagram() {
    let board = position("4453");
    assert_answers(&format!("O to move\n{board}\nX to move\n{board}\n"), &["3445", "4453"]);
    assert_answers(&format!("{board}\nO to move\n{board}\nX to move\n"), &["3445", "4453"]);
    assert_answers(&format!("{board}\n\nYellow began\n{board}\n1234567\n"), &["4453", "3445"]);
    assert_answers(&format!("{board}\n1234567\n\nO to move\n"), &["3445"]);
    assert!(only_message(&format!("{}\nX to move", position("445"))).contains("do not fit the board"));
}

#[test]
fn a_diagram_that_cannot_be_read_gets_one_message() {
    let board = position("4453").to_string();
    for drawing in [
        board.replace('x', "@"),
        board.replace('.', "~").replace('x', "#").replace('o', "%"),
        board.replace("...o...", "...o.."),
        board.replace("...o...", "o......"),
        board.replace("...o...\n", ""),
        format!(".......\n{board}"),
        board.replace('.', "0 ").replace('x', "1 ").replace('o', "7 "),
        board.replace('.', "E").replace('x', "P").replace('o', "C"),
        board.replace('.', ":wave:").replace('x', ":star:").replace('o', ":fire:"),
        board.replace('.', ".. ").replace('x', "P1 ").replace('o', "P2 "),
        board.replacen(".......", "..(the top)..", 1),
        board.replacen(".......", "..the top..", 1),
        board.replace("..oxx..", "..and so on.."),
        board.replace("...o...", "..(one more).."),
        board.replace("..oxx..", "..(and so on).."),
    ] {
        for block in [format!("{drawing}\n1234567"), format!("1 2 3 4 5 6 7\n{drawing}\n-------")] {
            assert!(only_message(&block).starts_with("line 1: "));
        }
    }
}

#[test]
fn labels_after_a_blank_line_belong_only_to_a_double_spaced_diagram() {
    let text = format!("{}\n\n1234567\n", position("4453"));
    assert_answers(&text, &["4453", "1234567"]);
    assert_answers(&text.replacen('\n', "\n\n", 5), &["4453"]);
}

#[test]
fn bad_lines_beside_a_diagram_get_their_own_messages() {
    let (games, messages) = run(&[], &format!("48\n{}\n49\n0000000\n50\n", position("4453")));
    assert_eq!(games, ["4453"]);
    let lines: Vec<_> = messages.iter().map(|message| message.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["line 1", "line 8", "line 9", "line 10"]);
}

#[test]
fn a_number_that_a_spreadsheet_formatted_is_read_only_if_every_digit_is_sure() {
    assert_answers("position,score\n4453.0,-2.0\n4.453E+03,-2\n", &["4453"; 2]);
    for cell in ["4.45E+03", "1234567123456712.0", "\"43,443\"", "43.443", "43 443"] {
        assert!(only_message(cell).ends_with("save the column as text"), "{cell}");
    }
}

#[test]
fn a_numbered_list_may_take_several_lines() {
    let lists = "1. d1 d2\n2. e1 c1\n1) 4\n2) 4\n3) 5\n1. d1 d2 2. e1 c1\n3. d3 1-0\n1 d1 d2\n2 e1\n4\n";
    assert_answers(lists, &["4453", "445", "44534", "445", "4"]);
    assert!(only_message("1. d1 d2\n3. e1").contains("numbers do not match"));
    assert!(only_message("1 4 4\n2 5 3").ends_with("write 4453 or 144253"));
    assert!(only_message("4,1 4,2 5,1").ends_with("write 445 or 414251"));
    assert_answers("1 4 4 2 5 3\n1 4 4\n", &["144253", "144"]);
}

#[test]
fn words_around_moves_are_no_header() {
    let lines = "Moves: 4453\nGame 1: 4453\n4453 1-0\n44 (32) 53\n4 4 5 3 (Blue to move)\n#/review/4453&level=classic\n";
    assert_answers(lines, &["4453"; 6]);
    assert_answers("Moves:\n4453\n", &["4453"]);
    for line in ["moves 4 4 5 3", "moves 44x", "Game 1: 44x"] {
        only_message(line);
    }
}

#[test]
fn the_addresses_of_the_page_are_read() {
    let addresses = "#moves=4453&level=classic&first=computer&players=2&you=yellow\n\
        #/review/4453&level=classic&shared&watched\n#/puzzles/4453\n#/analyse/44(32)53&at=443\n#moves=\n";
    assert_answers(addresses, &["4453", "4453", "4453", "443", ""]);
    assert!(only_message("#/puzzles/daily/2027-03-02").ends_with("has no moves"));
}

#[test]
fn only_an_empty_argument_or_a_dash_is_the_empty_board() {
    assert_eq!(run(&["", "-"], ""), (vec![String::new(); 2], Vec::new()));
    assert_answers("-\nposition,score\n-,1\n", &["", ""]);
    for table in ["position,score\n-,-", "position,note,score\n-,,-"] {
        assert!(only_message(table).ends_with("the row's position is missing"), "{table}");
    }
    for text in ["?", ".", "(", "[]", "()", "*", "--"] {
        assert_eq!(run(&[text], "").1.len(), 1, "{text}");
        only_message(text);
    }
    assert_eq!(run(&[","], "").1.len(), 1);
}

#[test]
fn a_block_is_answered_while_the_input_stays_open() {
    let mut child = start(&[]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (block, game) in [(position("4453").to_string(), "4453 "), ("1234567\n1. d1 d2".to_owned(), "44 ")] {
        writeln!(child.stdin.as_mut().unwrap(), "{block}").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(game));
    }
    assert!(child.wait().unwrap().success());
}
