//! `starts` and `helpers`.

use std::collections::HashSet;

use four_engine::{Helper, fair_start};

use super::{pipe, run};

#[test]
fn every_fair_start_is_a_different_draw_that_the_lot_can_give() {
    let starts = run(&["starts"]).0;
    let scores = pipe(&["solve"], &starts).0;
    assert!(scores.lines().count() >= 20 && scores.lines().all(|line| line.ends_with(" 0")), "{scores}");
    let drawn: HashSet<_> = (0..200).map(|lot| fair_start(lot).position().to_string()).collect();
    assert_eq!(drawn.len(), starts.lines().count());
}

#[test]
fn a_helper_makes_up_about_the_gap_that_the_engine_states() {
    let table = run(&["helpers", "--games", "60", "--up-to", "200"]).0;
    let gains = table.lines().last().unwrap().split('|').skip(2).map(|gain| gain.trim().parse::<u16>());
    for (helper, measured) in Helper::ALL.into_iter().zip(gains) {
        assert!(measured.unwrap().abs_diff(helper.gain(200)) < 70, "{table}");
    }
}
