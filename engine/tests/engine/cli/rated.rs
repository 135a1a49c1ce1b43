//! `move --rating`, `predict`, `ladder` and `fit`, as a script would use them.

use four_engine::{Level, MoveFeatures, Player, Solver, seeded_rng};

use super::run;

fn fit(content: &[u8]) -> (String, String, i32) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, content).unwrap();
    run(&["fit", file.path().to_str().unwrap()])
}

#[test]
fn move_draws_from_what_predict_prints() {
    let (out, ..) = run(&["predict", "--rating", "500", "111111"]);
    let chances: Vec<f64> = out
        .strip_prefix("111111 ")
        .unwrap()
        .split_whitespace()
        .map(|chance| chance.parse().unwrap())
        .collect();
    assert!(
        chances.len() == 7 && chances[0] == 0.0 && (chances.iter().sum::<f64>() - 1.0).abs() < 1e-5,
        "{out}"
    );

    let arguments = [&["move", "--rating", "500", "--seed", "1"][..], &["111111"; 1000]].concat();
    let (moves, ..) = run(&arguments);
    for (chance, column) in chances.iter().zip(1..) {
        let count = moves.lines().filter(|&line| line == format!("111111 {column}")).count();
        assert!((count as f64 / 1000.0 - chance).abs() < 0.05, "{column}: {count}");
    }
    assert_eq!(run(&arguments).0, moves);
}

#[test]
fn a_rating_out_of_range_or_beside_a_level_is_refused() {
    for (arguments, cause) in [
        (&["move", "--rating", "2001", "4"][..], "100 to 2000"),
        (&["predict", "--rating", "strong", "4"], "100 to 2000"),
        (&["move", "--rating", "800", "--level", "easy", "4"], "cannot be used with"),
        (&["predict", "--rating", "800", "1212121"], "already over"),
    ] {
        let (out, err, status) = run(arguments);
        assert!(out.is_empty() && err.contains(cause) && status != 0, "{err}");
    }
}

#[test]
fn the_ladder_rates_the_levels_and_the_ratings() {
    let (out, ..) = run(&["ladder", "--games", "20", "--up-to", "easy"]);
    assert!(
        ["| 300 | 100 |", "| 600 | 400 |", "| beginner | 400 |"].iter().all(|row| out.contains(row)),
        "{out}"
    );
    assert!(!out.contains("| 2000 |"), "{out}");
}

#[test]
fn review_has_no_moment_where_nothing_could_have_been_seen() {
    assert!(run(&["review", "445313761564544252"]).0.ends_with("\"moments\":[]}\n"));
}

#[test]
fn fit_finds_that_beginner_blocks_all_but_diagonals_however_the_file_was_saved() {
    let (mut rng, mut solver) = (seeded_rng(1), Solver::with_table_bytes(0));
    let line = |_| {
        let game = Player::play_game([Level::Beginner.into(); 2], &mut rng, &mut solver);
        format!("{game} {}\n", &"rrrc".repeat(11)[..game.len()])
    };
    let text: String = (0..30).map(line).collect();
    let (source, report, status) = fit(text.as_bytes());
    assert!(status == 0 && report.contains("regulars: "), "{report}");
    assert!(MoveFeatures::names().iter().all(|name| source.contains(name)));
    let weight = |name: &str| -> i32 {
        let line = source.lines().find(|line| line.contains(name)).unwrap();
        line.rsplit(' ').next().unwrap().trim_end_matches("),").parse().unwrap()
    };
    assert!(weight("blocks across") > weight("blocks on a diagonal") + 1000, "{source}");

    let windows = format!("\u{feff}\r\n{}", text.replace(' ', ",").replace('\n', "\r\n").to_uppercase());
    assert_eq!(fit(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).0, source);
}

#[test]
fn fit_names_the_line_and_the_cause() {
    for (text, cause) in [
        ("44 rc\n445 rc", "line 2: 3 moves have 2 letters"),
        ("44 rx", "line 1: 'x' is not r, c or b"),
        ("48 rc", "line 1: "),
        ("44", "line 1: expected a game"),
        ("", "too few games"),
    ] {
        let (out, err, status) = fit(text.as_bytes());
        assert!(out.is_empty() && err.contains(cause) && status == 1, "{err}");
    }
}
