//! The stored forms of opening practice: two moves remembered, one missed, and a drill of a line that is gone.

use four_engine::Game;

use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::record::fact::FactKind;
use crate::model::training::openings::move_key;
use crate::storage::older::openings::key_after_move;

fn key(moves: &str) -> u64 {
    moves.parse::<Game>().unwrap().position().key()
}

#[test]
fn version_1_opens_whole_from_storage_and_from_a_file() {
    let device = Device::numbered(5);
    device.state().values =
        serde_json::from_str(include_str!("../../../tests/fixtures/openings-v1/storage.json")).unwrap();
    let stored = Tab::with_pack(&device, "#/openings/practice");
    assert_eq!((stored.moves(), stored.status()), ("", "Your turn"));
    let mut imported = Tab::open(&Device::numbered(2));
    imported.import(include_str!("../../../tests/fixtures/openings-v1/export.json"));

    for tab in [stored, imported] {
        let tries = tab.profile().facts.iter().filter_map(|fact| match fact.kind {
            FactKind::OpeningTry { after, is_remembered, .. } => Some((after, is_remembered)),
            _ => None,
        });
        assert_eq!(Vec::from_iter(tries), [(key("4"), true), (key("444"), true), (key("44444"), false)]);
        assert_eq!(tab.alert(AlertKind::Damage), None);
    }
}

#[test]
fn an_old_try_counts_only_where_the_move_is_still_the_same() {
    for (moves, counts) in [("444441", true), ("43", true), ("444444326555", false)] {
        let today = move_key(moves.parse::<Game>().unwrap().position());
        assert_eq!(Some(key_after_move(key(moves))) == today, counts, "{moves}");
    }
}
