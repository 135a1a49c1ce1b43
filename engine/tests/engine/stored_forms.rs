//! The feature `serde`. Players' records hold these forms, so each is spelled out.

use std::fmt::Debug;

use four_engine::{Column, Explanation, Game, Level, MoveReview, Player, Prospect, RatedPlayer, Score};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::common::column;

fn assert_form<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(json: &str) -> String {
    serde_json::from_str::<T>(json).unwrap_err().to_string()
}

#[test]
fn each_type_is_stored_in_its_notation() {
    assert_form("4453".parse::<Game>().unwrap(), r#""4453""#);
    assert_form(Game::new(), r#""""#);
    assert_form(column(4), r#""4""#);
    assert_form(Level::Hard, r#""hard""#);
    assert_form(RatedPlayer::WEAKEST, "100");
    assert_form(Player::Level(Level::Easy), r#"{"level":"easy"}"#);
    assert_form(Prospect::Win, r#""Win""#);
    let hint = "tactic:18:3:b1f1::::proof";
    assert_form(hint.parse::<Explanation>().unwrap(), &format!("{hint:?}"));
    let review = MoveReview { played: Score::new(-2).unwrap(), best: Score::DRAW, best_column: column(3) };
    assert_form(review, r#"{"played":-2,"best":0,"best_column":"3"}"#);
}

#[test]
fn a_value_that_cannot_exist_is_refused_with_its_cause() {
    for (error, cause) in [
        (refusal::<Game>(r#""1111111""#), "column 1 is full"),
        (refusal::<Column>(r#""8""#), "not a column"),
        (refusal::<Level>(r#""wizard""#), "the levels are"),
        (refusal::<RatedPlayer>("0"), "100 to 2000"),
        (refusal::<Score>("19"), "not a score"),
        (refusal::<Explanation>(r#""tactic""#), "not an explanation"),
    ] {
        assert!(error.contains(cause), "{error}");
    }
}
