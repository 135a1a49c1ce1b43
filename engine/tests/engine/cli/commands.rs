//! What each command prints.

use four_engine::{Book, Position};

use super::{pipe, run};
use crate::common::{BOOK, position};

#[test]
fn each_command_prints_its_line() {
    for (arguments, expected) in [
        (&["solve", "4453", "", "d,d,e,c"][..], "4453 -2\n 1\n4453 -2\n"),
        (&["solve", "--weak", "4453", "4455", "3"], "4453 -1\n4455 1\n3 0\n"),
        (&["solve", "--no-book", "445533"], "445533 18\n"),
        (&["analyze", "4"], "4 -4 -2 -2 -1 -2 -2 -4\n"),
        (&["move", "--level", "Classic", "1212726", "17171"], "1212726 2\n17171 1\n"),
        (&["move", "--level", "perfect", ""], " 4\n"),
    ] {
        assert_eq!(run(arguments), (expected.to_owned(), String::new(), 0));
    }
    assert!(run(&["analyze", "111111"]).0.starts_with("111111 - "));
    assert!(run(&["move", "--help"]).0.contains("--seed"));
}

#[test]
fn a_seed_repeats_the_choice() {
    let moves = |seed| pipe(&["move", "--level", "beginner", "--seed", seed], "4\n".repeat(20)).0;
    assert_eq!(moves("7"), moves("7"));
    assert_ne!(moves("7"), moves("8"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}4453\r\n4455\r\n".encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let texts = [
        "4453\r\n4455\r\n",
        "\u{feff}4453\n4455",
        "\n4453\n\n \t\n4455\n\n",
        "\t4\t4\t5\t3\t\n4455",
        "4453\r4455\r",
    ];
    for file in texts.map(Vec::from).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        let (out, _, status) = pipe(&["solve"], &file);
        assert_eq!((out.as_str(), status), ("4453 -2\n4455 18\n", 0), "{file:?}");
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_are_answered() {
    let (out, err, status) = pipe(&["solve"], b"48\n\n4453\n1111111\n4453 2\n1212121\n\xff\n4455\n");
    assert_eq!((out.as_str(), status), ("4453 -2\n4455 18\n", 1));
    let expected = [
        "line 1: move 2: '8'",
        "line 4: move 7: column 1 is full",
        "line 5: move 5: put a space",
        "line 6: after move 7: the game is already over",
        "line 7: move 1: U+FFFD",
    ];
    assert_eq!(err.lines().count(), expected.len());
    for (line, start) in err.lines().zip(expected) {
        assert!(line.starts_with(start), "{line}");
    }
}

#[test]
fn an_unknown_level_lists_the_known_ones() {
    let (_, err, status) = run(&["move", "--level", "wizard", "4"]);
    assert!(status != 0 && err.contains("beginner, easy, classic"));
}

#[test]
fn the_ladder_prints_a_row_for_each_step() {
    let out = run(&["ladder", "--games", "4", "--up-to", "classic"]).0;
    assert!(
        out.contains("| easy | beginner |") && out.contains("| classic | easy |") && !out.contains("hard")
    );
}

#[test]
fn the_book_command_resumes_from_a_journal_that_was_cut_off() {
    let folder = tempfile::tempdir().unwrap();
    let (journal, out) = (folder.path().join("journal"), folder.path().join("book"));
    // Nearly all the work is done: what is left is won on the move, and one of those is half written.
    let mut games = vec![four_engine::Game::new()];
    for _ in 0..6 {
        let mut seen = std::collections::HashSet::new();
        let longer = games.iter().flat_map(|game| {
            (1..=7).filter_map(move |next| format!("{game}{next}").parse::<four_engine::Game>().ok())
        });
        games = longer.filter(|game| seen.insert(game.position().key())).collect();
    }
    let score = |game: &four_engine::Game| BOOK.get(game.position()).unwrap();
    let done: String = games
        .iter()
        .filter(|game| score(game).value() != 18)
        .map(|game| format!("{game} {}\n", score(game)))
        .collect();
    std::fs::write(&journal, done + "121212 1").unwrap();

    let paths = ["--journal", journal.to_str().unwrap(), "--out", out.to_str().unwrap()];
    let (_, err, status) =
        run(&[&["book", "--depth", "6", "--games", "0", "--table-mb", "1"][..], &paths].concat());
    assert_eq!(status, 0, "{err}");
    assert_eq!(std::fs::read_to_string(journal).unwrap().lines().count(), games.len());
    let book = Book::from_bytes(&std::fs::read(out).unwrap()).unwrap();
    for position in [Position::new(), position("4453"), position("12121")] {
        assert_eq!(book.get(position), BOOK.get(position));
    }
}
