//! Extended facts: the kinds that `89f14d3` does not know, and the kinds that this release does not know either.

use serde_json::{Value, json};

use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{Effort, FactKind};
use crate::storage::fact_line;

const RESULT: &str = "rated B 2 5A x%20y";
/// A tag that starts with a capital marks a fact that outlives Reset.
const DOCUMENT: &str = "Note C 3";

fn file(lines: &[&str]) -> String {
    json!({ "version": 2, "app": "four-in-a-row", "facts": [], "extended_facts": lines }).to_string()
}

fn extended_facts(tab: &mut Tab) -> Value {
    serde_json::from_str::<Value>(&tab.export()).unwrap()["extended_facts"].clone()
}

#[test]
fn version_1_of_an_extended_batch_opens_whole() {
    let device = Device::default();
    device.put("extended-facts.1", include_str!("../../../tests/fixtures/extended-facts-v1.json"));
    device.put("reset", r#"{"version":2,"value":"7"}"#);
    let mut tab = Tab::open(&device);
    assert_eq!((extended_facts(&mut tab), tab.alert(AlertKind::Damage)), (json!([RESULT, DOCUMENT]), None));
}

#[test]
fn the_first_answer_and_a_daily_puzzles_effort_keep_their_lines() {
    for (line, kind) in [
        ("experience B 0 2", FactKind::Experience(Experience::Good)),
        ("effort C 1 2 3", FactKind::DailyEffort(Effort { misses: 2, hints: 3 })),
    ] {
        let fact = fact_line::read(line).unwrap();
        assert_eq!(
            (&fact.kind, &*fact_line::write(&fact), fact_line::is_original(&kind)),
            (&kind, line, false)
        );
    }
}

#[test]
fn they_are_kept_and_passed_on_and_touch_neither_the_original_batches_nor_the_count() {
    let mut tab = after(1, 1, 0);
    let before = tab.device.state().values.clone();
    tab.import(file(&[RESULT, DOCUMENT]));
    let mut others = tab.device.state().values.clone();
    others.retain(|key, _| !key.starts_with("extended-facts.") && key != "stamp");
    assert_eq!(others, before);

    (0..40).for_each(|_| tab.win());
    tab.reload();
    let mut other = after(2, 0, 0);
    other.import(tab.export());
    assert_eq!((extended_facts(&mut other), other.wins()), (json!([RESULT, DOCUMENT]), 41));
}

#[test]
fn their_small_batches_are_joined_among_themselves() {
    let mut tab = Tab::new();
    let lines: Vec<String> = ('A'..='T').map(|id| format!("rated {id} 1")).collect();
    for line in &lines {
        tab.import(file(&[line]));
    }
    tab.visit("#moves=121212");
    tab.tap(1);
    tab.reload();
    assert_eq!((extended_facts(&mut tab), tab.device.keys("extended-facts.").len()), (json!(lines), 1));
}

#[test]
fn reset_wipes_the_results_among_them_even_where_a_tab_that_does_not_know_them_did_it() {
    let resets: [fn(&mut Tab); 2] =
        [Tab::reset, |tab| tab.device.put("reset", r#"{"version":2,"value":"7"}"#)];
    for reset in resets {
        let mut tab = Tab::new();
        tab.import(file(&[RESULT, DOCUMENT]));
        reset(&mut tab);
        tab.reload();
        assert_eq!((extended_facts(&mut tab), tab.alert(AlertKind::Damage)), (json!([DOCUMENT]), None));
        tab.import(file(&[RESULT]));
        tab.reload();
        assert_eq!(extended_facts(&mut tab), json!([RESULT, DOCUMENT]));
    }
}

#[test]
fn a_damaged_reset_mark_wipes_nothing() {
    let mut tab = Tab::new();
    tab.reset();
    tab.import(file(&[RESULT]));
    tab.device.put("reset", "{");
    tab.reload();
    assert_eq!(extended_facts(&mut tab), json!([RESULT]));
}

#[test]
fn one_never_takes_the_place_of_a_known_fact_or_smuggles_one_in() {
    let mut tab = after(1, 1, 0);
    let game = fact_line::write(tab.profile().facts.iter().next().unwrap());
    tab.import(file(&[&game.replacen('g', "rated", 1)]));
    assert!(tab.import(file(&["rated B 2 x;w C 0 9"])).contains("It is damaged."));
    tab.reload();
    assert_eq!((tab.wins(), tab.profile().facts.games().count()), (1, 1));
}

#[test]
fn an_import_that_storage_takes_half_of_leaves_nothing() {
    let mut source = after(2, 3, 0);
    source.import(file(&[RESULT]));
    let mut tab = after(1, 1, 0);
    let before = tab.device.state().values.clone();
    tab.device.state().room = Some(60);
    assert!(tab.import(source.export()).starts_with("Nothing was saved"));
    assert_eq!(tab.device.state().values, before);
}
