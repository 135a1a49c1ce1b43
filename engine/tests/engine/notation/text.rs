//! Moves among words, variations, tables and links: read whole, or refused with the cause.

use std::time::{Duration, Instant};

use four_engine::{Game, IllegalMove, ReadError, TextError, read_game, read_text};
use proptest::prelude::*;

use crate::common;

/// The game, then `y` if Yellow began, then the variations.
fn read(text: &str) -> String {
    match read_text(text) {
        Ok(reading) => {
            let starter = if reading.yellow_starts { " y" } else { "" };
            let variations = reading.variations.map(|tree| format!(" {tree}")).unwrap_or_default();
            format!("{}{starter}{variations}", reading.game)
        }
        Err(error) => format!("refused: {error}"),
    }
}

fn assert_all(texts: &str, expected: &str) {
    for text in texts.split('|') {
        assert_eq!(read(text), expected, "{text:?}");
    }
}

fn assert_refused(texts: &str) {
    for text in texts.split('|') {
        assert!(read_text(text).is_err(), "{text:?} is {}", read(text));
    }
}

fn two_readings(first: &str, second: &str) -> TextError {
    TextError::TwoReadings { first: first.parse().unwrap(), second: second.parse().unwrap() }
}

#[test]
fn titles_remarks_and_results_are_no_moves() {
    assert_all(
        "4 4 5 3 (Blue to move)|Moves: 4453|4453 1-0|4453 (0-1)|4453 1/2-1/2|Game 12: d1 d2 e1 c1|\
         (Moves: 4453)|{\"moves\": \"4453\"}|44 (a nice one) 53|4453 [what now?]|Blue to move: 4453|\
         1. d1 {the centre} d2 2. e1 c1 *|[Event \"Club\"]\n1. d1 d2 2. e1 c1 1-0|4453, X to move.|\
         4 (Yellow to move) 4 5 3|1. d1 d22. e1 c1",
        "4453",
    );
    assert_refused(
        "Score: 2|44 then: 53|Moves 44: 53|4453 (good) 2|44 1-0 53|44 Blue to move 53|1-0|4453 oops",
    );
}

#[test]
fn a_caption_after_moves_says_who_began() {
    assert_all("445 (Blue to move)|445 Yellow began|445 X to move", "445 y");
    assert_all("1212121 Yellow wins", "1212121 y");
    for text in ["4453 (Yellow began, Blue to move)", "1212121 0-1", "#moves=44&first=computer Blue to move"]
    {
        assert_eq!(read_text(text), Err(TextError::Caption), "{text}");
    }
}

#[test]
fn variations_stand_before_the_move_that_they_replace() {
    assert_all(
        "44 (32) 53|44(32)53|4 4 (3 2) 5 3|(44(32)53)|d1 d2 (c1 b1) e1 c1|44 (32 (too slow)) 53|\
         1. d1 d2 (2. c1 b1) 2. e1 c1|#moves=44 (32) 53 look|(see #/analyse/44(32)53).|#/analyse/44%2832%2953",
        "4453 44(32)53",
    );
    assert_all("(3(1)2)(5)44|#/analyse/(3(1)2)(5)44", "44 (3(1)2)(5)44");
    assert_eq!(read_game("44 (32) 53").unwrap().to_string(), "4453");
}

#[test]
fn a_broken_variation_gets_its_cause() {
    for text in
        ["44(32", "44)53", "44(32))53", "44()53", "44((3)2)5", "4453 (2)", "44(3(2))5", "#/analyse/4(4"]
    {
        assert!(matches!(read_text(text), Err(TextError::Brackets { .. })), "{text}: {}", read(text));
    }
    let cause = IllegalMove::ColumnFull(common::column(4));
    assert_eq!(read_text("44(44444)5"), Err(TextError::Variation(ReadError::Illegal { number: 7, cause })));
    assert_eq!(read("44(38)5"), "refused: in a variation, move 4: '8' is not a column (1 to 7, or a to g)");
    // Chess puts a variation after the move that it replaces.
    assert_refused("1. 4 4 2. 5 (2. 3) 3");
}

#[test]
fn a_tree_may_have_500_moves() {
    assert!(read_text(&format!("{}4", "(3)".repeat(499))).is_ok());
    assert_eq!(read_text(&format!("{}4", "(3)".repeat(500))), Err(TextError::TooManyMoves));
}

#[test]
fn a_table_of_numbers_names_both_readings() {
    for text in ["4,1 4,2 5,1", "4 1\n4 2\n5 1", "4 1 4 2 5 1"] {
        assert_eq!(read_text(text), Err(two_readings("445", "414251")), "{text}");
    }
    for text in ["1 4 4\n2 5 3", "1 4 4 2 5 3", "1,4,4\r\n2,5,3\r\n"] {
        assert_eq!(read_text(text), Err(two_readings("4453", "144253")), "{text}");
    }
    assert_refused("1 4 42 5 3|4,14,25,1");
    assert_eq!(read_game("1 4 4\n2 5 3"), Err(two_readings("4453", "144253")));
    assert_eq!(read_game("1 4 4 2 5 3").unwrap().to_string(), "144253");
}

#[test]
fn a_table_with_one_reading_is_read() {
    assert_all(
        "(4,1) (4,2) (5,1) (3,1)|[(5, 3), (4, 3), (5, 4), (5, 2)]|[[3,0],[3,1],[4,0],[2,0]]|\
         1 d1 d2\n2 e1 c1|1 d1 d2 2 e1 c1|1: 4 4 2: 5 3|4,4 5,3|4 4\n5 3",
        "4453",
    );
}

#[test]
fn every_address_that_the_page_writes_is_read() {
    for (address, expected) in [
        ("#moves=4453&level=classic", "4453"),
        ("#moves=4453&first=computer&players=2", "4453 y"),
        ("#moves=4453&level=classic&first=computer&players=2&you=yellow", "4453 y"),
        ("#first=computer&moves=4453", "4453 y"),
        ("#moves=4453&you=yellow", "4453 y"),
        ("#moves=&level=hard", ""),
        ("#/review/4453&level=classic", "4453"),
        ("#/review/4453&level=classic&first=computer&you=yellow&shared", "4453"),
        ("#/review/4453&level=easy&practice", "4453"),
        ("#/review/4453&players=2&shared&watched", "4453"),
        ("#/puzzles/4453", "4453"),
        ("#/analyse/44(32)53", "4453 44(32)53"),
        ("#/analyse/44(32)53&at=443&first=yellow&name=Mine", "443 y 44(32)53"),
        ("#/analyse/44(32)53&at=&name=Mine", " 44(32)53"),
        ("#/analyse/4453&name=name&first=yellow", "4453 y"),
        ("#/analyse/4453&name=Yellow%20began%26at%3D1%26moves%3D2", "4453"),
    ] {
        let link = format!("https://four.example/game/{address}");
        assert_all(
            &format!("{address}|{link}|Look: {link}.|({link})|[{link}]({link})|<{link}> so?"),
            expected,
        );
    }
    let without_moves = "#/puzzles/daily/2027-03-02 #/puzzles/history #/puzzles/missed #/puzzles/mistakes \
        #/analyse/setup #/learn/edge #/learn/7-trap #/record #/help #options #/openings/practice #/friend";
    for address in without_moves.split(' ') {
        assert_eq!(read_text(address), Err(ReadError::NoMoves.into()), "{address}");
    }
}

#[test]
fn a_link_is_never_cut_short() {
    assert_all(
        "#moves=4 4 5 3 (Blue to move)|#moves=4453 see move 3|#moves=4453 :)|#moves=4453)!|#moves=4453 1-0|\
         #moves=4453 🙂|#moves=44 (hmm) 53|#moves=4453 I won|#moves=4 → 4 → 5 → 3",
        "4453",
    );
    assert_refused(
        "#moves=44 then 53|#moves=4 4 x 5 3|#moves=44\n53|#moves=445\n3|#moves=dd ec|#moves=dde c|#moves=44&53|\
         #moves=44#53|#moves=d1 d2 and e1|#/analyse/4453&at=48|#/analyse/44(32)",
    );
    assert_eq!(read_text("a.example/#moves=44 or a.example/#moves=45"), Err(two_readings("44", "45")));
}

#[test]
fn punctuation_alone_is_not_the_empty_board() {
    assert_all("| |-", "");
    assert_refused("?|.|(|()|[]|,|--|*|\"|Moves:|Blue to move|(hello)");
}

#[test]
fn the_longest_texts_are_dealt_with_quickly() {
    for unit in
        ["(", "(a)", "#", "#4 ", "pos=", "pos=4 ", "| ", "x to move ", "[ ]", "0", "to ", "a", "1 ", ")"]
    {
        for start in ["", "#moves=4"] {
            let text = start.to_owned() + &unit.repeat(65_000 / unit.len());
            let began = Instant::now();
            let game = read(&text);
            assert!(began.elapsed() < Duration::from_secs(2), "{start}{unit}: {game}");
            assert_eq!(read_text(&text.repeat(2)).ok(), None, "{start}{unit}");
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(4000))]

    #[test]
    fn any_text_is_read_or_gets_the_same_cause_from_both_readers(
        text in common::texts(r#"([0-7]|[-+.,:)(\[\]{}#/=&%|" \n]|[abxoé…🔴🔵│½]|\u{fdd0}|moves=|&at=|&name=|1\.|1-0|#/analyse/|Moves:|x to move|Turn: |player |\.{7}|0{7}|(\| ){7}){0,30}"#)
    ) {
        if let Err(error) = read_game(&text) {
            prop_assert_eq!(read_text(&text), Err(error));
        }
        match read_text(&text) {
            Ok(reading) => {
                if let Some(tree) = reading.variations {
                    prop_assert_eq!(read_text(&tree).unwrap().variations, Some(tree));
                }
            }
            Err(error) => prop_assert!(error.to_string().is_ascii()),
        }
    }

    #[test]
    fn no_move_among_digits_and_brackets_is_dropped(moves in common::texts("[1-7() ]{1,14}"), start in "|#moves=") {
        let digits = |text: &str| text.replace(['(', ')', ' '], "");
        if let Ok(reading) = read_text(&format!("{start}{moves}"))
            && !moves.trim_start_matches([' ', '(']).starts_with("1)")
        {
            let read = reading.variations.unwrap_or_else(|| Game::to_string(&reading.game));
            prop_assert_eq!(digits(&read), digits(&moves));
        }
    }
}
