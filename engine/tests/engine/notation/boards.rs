//! Reading boards as programs print them, with line breaks and without.

use four_engine::{GridError, ReadError, TextError, read_text};

use crate::common::{drawings, position, random_game};

const LINE_BREAKS: [&str; 4] = ["\n", "\r\n", " ", ""];
const DIAGRAM: &str = ".......\n.......\n.......\n.......\n...o...\n..oxx..";

fn read(text: &str) -> Result<(String, bool), TextError> {
    read_text(text).map(|reading| (reading.game.to_string(), reading.yellow_starts))
}

fn began(moves: &str, yellow_starts: bool) -> Result<(String, bool), TextError> {
    Ok((moves.to_owned(), yellow_starts))
}

#[test]
fn every_print_of_a_board_reads_the_same_with_or_without_line_breaks() {
    for discs in (0..30).chain([35]) {
        let position = random_game(discs as u64, discs).position();
        for drawing in drawings::all(position) {
            for line_break in LINE_BREAKS {
                let text = drawing.replace('\n', line_break);
                let reading =
                    read_text(&text).map(|reading| (reading.game.position(), reading.yellow_starts));
                assert_eq!(reading, Ok((position, false)), "\n{text}");
            }
        }
    }
}

#[test]
fn a_print_that_lost_a_character_is_never_another_board() {
    let position = position("44536211");
    for drawing in drawings::all(position) {
        for line_break in ["\n", " ", ""] {
            let text = drawing.replace('\n', line_break);
            // Without its sign, -1 is the other colour.
            for (at, symbol) in text.char_indices().filter(|&(_, symbol)| symbol != '-') {
                let damaged = format!("{}{}", &text[..at], &text[at + symbol.len_utf8()..]);
                if let Ok(reading) = read_text(&damaged) {
                    assert_eq!(reading.game.position(), position, "\n{damaged}");
                }
            }
        }
    }
}

#[test]
fn numbers_are_read_the_way_up_that_gravity_allows() {
    let zeros = "0000000".repeat(4);
    assert_eq!(read(&format!("00211000002000{zeros}")), began("4453", false));
    let columns = |c, d, e| format!("[{0}{0}[{c}],[{d}],[{e}],{0}{0}]", "[0,0,0,0,0,0],");
    assert_eq!(read(&columns("2,0,0,0,0,0", "1,2,0,0,0,0", "1,0,0,0,0,0")), began("4453", false));
    assert_eq!(read(&columns("0,0,0,0,0,2", "0,0,0,0,2,1", "0,0,0,0,0,1")), began("4453", false));
    let floating = read(&format!("00000000001000{zeros}"));
    assert!(matches!(floating, Err(TextError::Read(ReadError::Grid(GridError::Floating(_))))));
    let either_way = read("1200000 2100000 1200000 1200000 2100000 1200000".replacen("12", "21", 1).as_str());
    assert!(matches!(either_way, Err(TextError::TwoReadings { .. })), "{either_way:?}");
    assert_eq!(read(&zeros), Err(ReadError::DiagramHeight { rows: 4 }.into()));
    assert_eq!(read(&format!("{zeros}00000000003000")), Err(ReadError::DiagramRow { row: 6 }.into()));
}

#[test]
fn a_row_of_the_data_set_goes_up_each_column() {
    let row = drawings::data_row(position("4453"));
    assert!(row.starts_with(&format!("{}o,b,b,b,b,b,x,o,b", "b,".repeat(12))));
    for result in [",win", ",loss", ",draw", ""] {
        assert_eq!(read(&row.replace(",win", result)), began("4453", false));
    }
    assert_eq!(read(&row[2..]), Err(ReadError::DiagramRow { row: 6 }.into()));
    assert_eq!(read("b-b-b-b"), began("2222", false));
}

#[test]
fn blue_is_the_first_colour_unless_it_plays_red() {
    let drawn = |first, second| DIAGRAM.replace('.', "⚪").replace('x', first).replace('o', second);
    assert_eq!(read(&drawn("🔵", "🟡")), began("4453", false));
    assert_eq!(read(&(drawn("🔴", "🔵") + "\n🔴 to move")), began("4453", false));
    assert_eq!(read(&(drawn("🔴", "🔵") + "\nBlue to move")), began("3445", true));
    assert_eq!(
        read(&drawn("🔴", "🔵").replacen('🔴', "🟡", 1)),
        Err(ReadError::DiagramRow { row: 6 }.into())
    );
}

#[test]
fn a_caption_says_who_began_where_the_counts_are_equal() {
    let crosses = ["X to move", "Blue began.", "(Red's turn)", "To move: X", "Player 1 to play"];
    let noughts =
        ["O to move", "Yellow began", "Yellow moved first.", "Turn: O", "Current player: 2", "🟡 to play"];
    for (captions, expected) in [(&crosses[..], began("4453", false)), (&noughts, began("3445", true))] {
        for drawing in drawings::all(position("4453")) {
            for caption in captions {
                for text in [format!("{caption}\n{drawing}"), format!("{drawing}\n{caption}")] {
                    assert_eq!(read(&text), expected, "\n{text}");
                    assert_eq!(read(&text.replace('\n', " ")), expected, "\n{text}");
                }
            }
        }
    }
}

#[test]
fn the_counts_say_who_began() {
    assert_eq!(read(&format!("{}...o...", ".".repeat(35))), began("4", true));
    assert_eq!(read(&format!("{}0002000", "0".repeat(35))), began("4", true));
    assert_eq!(read(&format!("{}...o... X to move", ".".repeat(35))), began("4", true));
}

#[test]
fn a_caption_that_contradicts_the_board_is_refused() {
    for (moves, caption) in
        [("445", "X to move"), ("445", "Yellow began"), ("44", "O to move"), ("1212121", "Yellow wins")]
    {
        assert_eq!(read(&format!("{}\n{caption}", position(moves))), Err(TextError::Caption), "{caption}");
    }
}

#[test]
fn unknown_words_about_a_colour_leave_two_readings() {
    assert!(matches!(read(&format!("{DIAGRAM}\nYellow has the move")), Err(TextError::TwoReadings { .. })));
}

#[test]
fn a_frame_is_never_read_as_cells() {
    let rule = "-".repeat(21);
    for rows in
        [DIAGRAM.replace("...o...\n", ""), DIAGRAM.replace('.', "~").replace('x', "@").replace('o', "%")]
    {
        assert!(read(&format!("{rule}\n{rows}\n{rule}")).is_err(), "{rows}");
    }
    assert!(read(&format!("-------\n{}", DIAGRAM.replacen(".......\n", "", 1))).is_err());
}

#[test]
fn the_labels_under_rows_of_unknown_words_are_no_game() {
    let row = "[empty, empty, red, yellow, red, empty, empty]\n";
    assert!(read(&format!("{}1234567", row.repeat(6))).is_err());
}

#[test]
fn numbers_may_have_exponents() {
    for exponent in [".000000000000000000e+00 ", "E+00,"] {
        let cell = |digit| format!("{digit}{exponent}");
        let text = DIAGRAM.replace('.', &cell(0)).replace('x', &cell(1)).replace('o', &cell(2));
        assert_eq!(read(&text), began("4453", false), "{text}");
    }
}

#[test]
fn a_board_of_emoji_reads_with_a_sentence_above_it_or_as_a_chat_names_them() {
    let empty = "⚪⚪⚪⚪⚪⚪⚪\n".repeat(4);
    let message = format!("I played column 4. Your turn, with 🟡\n{empty}⚪⚪⚪🟦⚪⚪⚪\n⚪⚪⚪🟡⚪⚪⚪\n");
    let named = |text: &str| {
        text.replace('⚪', ":white_circle:")
            .replace('🔴', ":red_circle:")
            .replace('🟡', ":large_yellow_circle:")
            .replace('🟦', ":large_blue_square:")
    };
    for line_break in LINE_BREAKS {
        let message = message.replace('\n', line_break);
        assert_eq!(
            [read(&message), read(&named(&message))],
            [began("44", true), began("44", true)],
            "{message}"
        );
        let red = named(&format!("{empty}⚪⚪⚪🟡⚪⚪⚪\n⚪⚪⚪🔴⚪⚪⚪")).replace('\n', line_break);
        assert_eq!(read(&red), began("44", false));
    }
}
