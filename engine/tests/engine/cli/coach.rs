//! `explain`, `review` and `coverage`, as a script would use them.

use super::run;

#[test]
fn explain_prints_an_object_for_each_position() {
    let (out, err, status) = run(&["explain", "4455", "", "72243434433443375"]);
    let expected = [
        r#"{"position":"4455","column":3,"score":18,"kind":"tactic","line":"3","squares":["b1","f1"],"proof":true}"#,
        r#"{"position":"","column":4,"score":1,"kind":"none","line":"4","squares":[],"proof":false}"#,
        concat!(
            r#"{"position":"72243434433443375","column":2,"score":7,"kind":"plan","line":"2","#,
            r#""squares":["a3","b3","c3","d3"],"proof":true,"rule":"same-column","grab":null,"#,
            r#""playout":"2226666667771711"}"#
        ),
    ];
    assert_eq!((out.lines().collect::<Vec<_>>(), err.as_str(), status), (expected.to_vec(), "", 0));
}

#[test]
fn review_never_calls_a_slip_good() {
    let (out, _, status) = run(&["review", "4151617", ""]);
    let lines: Vec<_> = out.lines().collect();
    assert!(lines[0].starts_with(r#"{"game":"4151617","moves":[{"column":4,"grade":"best","slip":null},"#));
    assert!(lines[0].contains(r#"{"column":1,"grade":"slip","slip":"allowed-two-threats"}"#));
    assert!(lines[0].ends_with(r#"],"moments":[4]}"#));
    assert_eq!((lines[1], status), (r#"{"game":"","moves":[],"moments":[]}"#, 0));
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_answered() {
    for (command, bad) in [("explain", "1212121"), ("review", "48"), ("coverage", "48")] {
        let (out, err, status) = run(&[command, bad, "4455"]);
        assert!(err.starts_with("line 1: "), "{err}");
        assert_eq!((out, status), (run(&[command, "4455"]).0, 1));
    }
}

#[test]
fn coverage_counts_each_winning_position_once() {
    // Only the first player is ever winning, at the start and after 2, 4 and 6 moves.
    let (out, ..) = run(&["coverage", "4151617"]);
    assert!(out.contains("| tactic | yes | 2 | 50.0% |"), "{out}");
    assert!(out.contains("| all | no | 2 | 50.0% |"), "{out}");
    assert!(run(&["coverage", "--from", "4", "4151617"]).0.contains("| all | yes | 2 | 100.0% |"));
}

#[test]
fn a_proof_by_cases_names_the_hint_after_each_legal_reply() {
    let explain =
        |moves: &str| serde_json::from_str::<serde_json::Value>(&run(&["explain", moves]).0).unwrap();
    let start = "444441566664653233";
    let proof = explain(start);
    assert_eq!((proof["kind"].as_str(), proof["proof"].as_bool()), (Some("line"), Some(true)));
    let cases = proof["cases"].as_object().unwrap();
    assert_eq!(cases.keys().cloned().collect::<String>(), "123567", "column 4 is full");
    for (reply, answer) in cases {
        let next = explain(&format!("{start}{}{reply}", proof["column"]));
        assert!(next["proof"] == true && next["kind"] != "line" && next["column"] == *answer, "{next}");
    }
}
