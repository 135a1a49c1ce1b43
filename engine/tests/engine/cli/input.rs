//! What the command line reads, and how it shares the work among threads.

use std::io::{BufRead, BufReader, Write};

use super::{pipe, start};
use crate::common;

#[test]
fn any_notation_is_read_and_a_diagram_may_take_six_lines() {
    let diagram = common::position("4453").to_string();
    let input = format!("1. d1 d2 2. e1 c1\n{diagram}\n{diagram}\nhttps://solver.example/?pos=4453\n");
    assert_eq!(pipe(&["solve"], &input), ("4453 -2\n".repeat(4), String::new(), 0));
    assert_eq!(pipe(&["solve", &diagram], "").0, "4453 -2\n");
}

#[test]
fn what_is_unclear_is_named_and_the_next_line_is_answered() {
    for (input, message) in [
        ("4453 -2", "line 1: the second field, -2, looks like a score"),
        ("4455,18", "if the second field, 18, is a score"),
        ("[3, 3, 4, 2]", "write 4453 if it counts columns from 0, or 3342 if from 1"),
        (".......\n...x...", "line 1: a diagram has six rows, and this one has 2"),
        ("position,score\n4,4,5,3,-2", "line 2: the row has 5 fields and the header 2"),
        ("position,score\n,-2", "line 2: the row's position is missing"),
        (&"x".repeat(1 << 20), "line 1: the line is longer than 64 kB"),
    ] {
        let (out, err, status) = pipe(&["solve"], format!("{input}\n4455\n"));
        assert_eq!((out.as_str(), err.lines().count(), status), ("4455 18\n", 1, 1), "{err}");
        assert!(err.contains(message), "{err}");
    }
}

#[test]
fn a_header_says_which_field_is_the_position() {
    for table in [
        "position,score\n4,1\n4453,-2\n",
        "\u{feff}\"Position\";\"Score\"\r\n\"4\";1\r\n;\r\n\"4;4;5;3\";-2\r\n",
        "position  score\n4         1\n4453     -2\n",
        "id\tmoves\n1\t4\n2\td1 d2 e1 c1\n",
        "moves\n4\n4 4 5 3\n",
        "id, note, moves\n1, \"a, b\", 4\n2, \"\"\"c\"\", d\", \"4,4,5,3\"\n",
        "position,\"score; exact\"\n\"4\",1,more\n4453,game\n",
        "```csv\nsep=;\nposition;score\n4;1\n4453;-2\n```\n",
    ] {
        assert_eq!(pipe(&["solve"], table), ("4 -1\n4453 -2\n".to_owned(), String::new(), 0), "{table}");
    }
}

#[test]
fn a_field_in_quotes_may_hold_line_breaks() {
    let diagram = common::position("4453");
    for table in [
        "note,position\n\"one\ntwo\",4\nthree,4453\n",
        "position;note\r\n4;\"one\r\n\r\n\"\"two\"\"\r\n44;\"\r\n4453;\"position\nscore\"\r\n",
        "a\tposition\tb\n\"1\n2\"\t4\t\"3\n4\"\nx\t4453\ty\n",
        "position,\"exact\nscore\"\n4,-1\n4453,-2\n",
        "\"row\nnumber\",position\n1,4\n2,4453\n",
        "moves\n4\n\"1. d1 d2\n2. e1 c1\"\n",
        &format!("id,position\n1,4\n2,\"{diagram}\"\n"),
    ] {
        assert_eq!(pipe(&["solve"], table), ("4 -1\n4453 -2\n".to_owned(), String::new(), 0), "{table}");
    }
    let (_, err, _) = pipe(&["solve"], "note,position\n\"one\ntwo\",4\nthree,48\n");
    assert!(err.starts_with("line 4: move 2"), "{err}");
}

#[test]
fn a_stray_quote_swallows_no_row() {
    for table in [
        "position,note\n4,\"never closed\n4453,x\n",
        "position,note\n4,\"never closed\n4453,\"x\"\n",
        "position,note\n4,a 5\" disc\n4453,a 6\" disc\n",
    ] {
        assert_eq!(pipe(&["solve"], table), ("4 -1\n4453 -2\n".to_owned(), String::new(), 0), "{table}");
    }
}

#[test]
fn two_stray_quotes_swallow_no_row_between_them() {
    let answers = pipe(&["solve"], "position,score\n4453,1\n44,2\n45,3\n");
    assert_eq!(answers.0.lines().count(), 3);
    assert_eq!(pipe(&["solve"], "position,score\n\"4453,1\n44,2\n\"45,3\n"), answers);
}

#[test]
fn a_row_with_a_stray_quote_is_answered_while_the_input_stays_open() {
    for header in ["position", "position,score"] {
        let mut child = start(&["solve"]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        writeln!(child.stdin.as_mut().unwrap(), "{header}\n\"4453").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "4453 -2");
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_row_in_utf_16_is_answered_while_the_input_stays_open() {
    let mut child = start(&["solve"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (rows, answer) in [("\u{feff}note,position\né,4\n", "4 -1"), ("\"🔴\n🟡\",4453\n", "4453 -2")] {
        for byte in rows.encode_utf16().flat_map(u16::to_le_bytes) {
            child.stdin.as_mut().unwrap().write_all(&[byte]).unwrap();
        }
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_is_answered_before_the_next_is_typed() {
    for threads in ["1", "2"] {
        let mut child = start(&["solve", "--threads", threads]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, answer) in [("4\n", "4 -1"), ("4453\r", "4453 -2")] {
            child.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = start(&["solve"]);
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'4'; 4096]).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("longer than 64 kB"));
}

#[test]
fn a_closed_standard_error_is_no_crash() {
    let mut child = start(&["solve"]);
    drop(child.stderr.take());
    child.stdin.take().unwrap().write_all(b"48\n4453\n").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.stdout.as_slice(), output.status.code()), (&b"4453 -2\n"[..], Some(1)));
}

#[test]
fn threads_give_the_same_answers_in_the_same_order() {
    let games: String =
        (0..40).map(|seed| format!("{}\n", common::random_game(seed, 14 + seed as usize % 12))).collect();
    let one_long_search = format!("{}\n", common::random_game(1, 10));
    for (command, input) in
        [("solve", format!("{games}48\n{games}")), ("analyze", games), ("solve", one_long_search)]
    {
        let alone = pipe(&[command, "--no-book"], &input);
        assert_eq!(alone.0.lines().count() + alone.1.lines().count(), input.lines().count());
        assert_eq!(pipe(&[command, "--no-book", "--threads", "3"], &input), alone);
    }
    assert!(pipe(&["solve", "--threads", "0", "4"], "").1.contains("1..=256"));
}
