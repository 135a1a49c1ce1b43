//! The stored forms of work in hand, drafts and the facts that came with them.

use std::cell::RefCell;
use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::input::Input;
use crate::app::tests::device::StoredTexts;
use crate::app::tests::harness::{Device, Tab};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::model::record::fact::FactKind;
use crate::screens::analysis::AnalysisAction;

/// The slot and the address of each screen that the fixture has left half-way, with its moves and its status.
const SCREENS: [(&str, &str, &str, &str); 5] = [
    ("puzzles", "#/puzzles", "7166455554444754363233", "Your turn"),
    ("puzzles/daily/2027-01-04", "#/puzzles/daily", "2656436535564", "Your turn"),
    ("learn/beat-perfect", "#/learn/beat-perfect", "44", "Your turn"),
    ("review/41414171&level=classic", "#/review/41414171&level=classic", "414141", "Your turn"),
    ("analyse", "#/analyse", "44536", "Yellow to move"),
];

#[derive(Deserialize)]
struct Fixture {
    device: StoredTexts,
    tab: StoredTexts,
}

fn fixture() -> (Device, Rc<RefCell<StoredTexts>>) {
    let Fixture { device: values, tab } =
        serde_json::from_str(include_str!("../../../tests/fixtures/work-v1/storage.json")).unwrap();
    let device = Device::numbered(5);
    device.state().values = values;
    (device, Rc::new(tab.into()))
}

#[test]
fn version_1_of_each_screens_work_opens_whole() {
    let (device, own) = fixture();
    let mut reloaded = Tab::load(&device, own, "#/analyse");
    reloaded.think();
    assert!(reloaded.app().walkthrough.is_some(), "the tab had an example open");

    for (_, address, moves, status) in SCREENS {
        let tab = Tab::with_pack(&device, address);
        assert_eq!(
            (tab.moves(), tab.status(), tab.alert(AlertKind::Damage)),
            (moves, status, None),
            "{address}"
        );
    }
    let mut tab = Tab::with_pack(&device, "#/analyse");
    assert_eq!(tab.profile().drafts.iter().count(), 1);
    tab.send(AnalysisAction::Undo);
    assert_eq!((tab.moves(), tab.profile().drafts.iter().count()), ("4453", 0));
    assert!(tab.profile().current_game().is_some_and(|game| game.plays_yellow && game.day.is_some()));
}

#[test]
fn a_file_with_later_kinds_of_fact_and_unfinished_games_opens_whole() {
    let file = include_str!("../../../tests/fixtures/work-v1/export.json");
    let mut imported = Tab::open(&Device::numbered(2));
    imported.import(file);
    let stored = Tab::open(&fixture().0);
    let kinds =
        |tab: &Tab| Vec::from_iter(tab.profile().facts.iter().map(|fact| (fact.id, fact.kind.clone())));
    let round = |tab: &Tab| tab.profile().games.unfinished().next().unwrap().round.clone();
    assert_eq!((kinds(&stored), round(&stored)), (kinds(&imported), round(&imported)));
    let file: Value = serde_json::from_str(file).unwrap();
    let lines = ["facts", "extended_facts"].into_iter().flat_map(|field| file[field].as_array().unwrap());
    let is_part_of_a_game =
        |line: &&Value| ["streak ", "yellow "].iter().any(|tag| line.as_str().unwrap().starts_with(tag));
    let facts = &stored.profile().facts;
    assert!(
        facts.iter().all(|fact| fact.kind.is_known()) && facts.games().any(|(_, game)| game.plays_yellow)
    );
    let listed = facts.iter().filter(|fact| !matches!(fact.kind, FactKind::UnlistedGames(_)));
    assert_eq!(listed.count(), lines.filter(|line| !is_part_of_a_game(line)).count());
}

/// The JSON pointer of every value in `value`, itself included.
fn pointers(value: &Value, pointer: String) -> Vec<String> {
    let parts: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(name, part)| (name.clone(), part)).collect(),
        Value::Array(parts) => {
            parts.iter().enumerate().map(|(index, part)| (index.to_string(), part)).collect()
        }
        _ => Vec::new(),
    };
    let within = parts.into_iter().flat_map(|(name, part)| pointers(part, format!("{pointer}/{name}")));
    within.chain([pointer.clone()]).collect()
}

#[test]
fn no_value_in_stored_work_stops_its_screen() {
    let numbers = [json!(0), json!(u16::MAX), json!(u32::MAX), json!(u64::MAX)];
    let texts = ["", "1212121", "4444441", "solved", "\u{202e}(("].map(Value::from);
    let others = [json!(null), json!(true), json!({ "right": {} }), json!({ "judging": "4" })];
    let mut reported = 0;
    for (slot, address, ..) in SCREENS {
        let key = format!("work.{slot}");
        let stored: Value = serde_json::from_str(&fixture().0.get(&key).unwrap()).unwrap();
        let state: Value = serde_json::from_str(stored["state"].as_str().unwrap()).unwrap();
        let mut tab = Tab::with_pack(&fixture().0, address);
        for pointer in pointers(&state, String::new()) {
            let is_number = state.pointer(&pointer).unwrap().is_number();
            for rubbish in (if is_number { &numbers[..] } else { &texts }).iter().chain(&others) {
                let mut state = state.clone();
                *state.pointer_mut(&pointer).unwrap() = rubbish.clone();
                tab.device.put(
                    &key,
                    &json!({ "version": 1, "state": state.to_string(), "recency": 1 }).to_string(),
                );
                tab.own_storage.borrow_mut().clear();
                tab.history = vec![address.into()];
                tab.reload();
                reported += usize::from(tab.alert(AlertKind::Damage).is_some());
                for action in [Input::from(Action::Hint), AnalysisAction::Undo.into(), Action::Share.into()] {
                    tab.settle();
                    tab.send(action);
                }
                tab.tap(4);
                tab.settle();
                assert!(
                    !["", "Checking", "One moment", "Good move"].contains(&tab.status()),
                    "{key} {pointer} = {rubbish}: {}",
                    tab.status()
                );
            }
        }
    }
    assert!(reported > 100, "{reported}");
}
