//! The stored forms of opening practice: two moves remembered, one missed, and the drill still on the board.

use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::model::training::openings::{OpeningMemory, Standing};

#[test]
fn version_1_opens_whole_from_storage_and_from_a_file() {
    let device = Device::numbered(5);
    device.state().values =
        serde_json::from_str(include_str!("../../../tests/fixtures/openings-v1/storage.json")).unwrap();
    let stored = Tab::with_pack(&device, "#/openings/practice");
    assert_eq!((stored.moves(), stored.status()), ("4444", "Your turn"));
    let mut imported = Tab::open(&Device::numbered(2));
    imported.import(include_str!("../../../tests/fixtures/openings-v1/export.json"));

    for tab in [stored, imported] {
        let count =
            |standing| OpeningMemory::of(&tab.profile().facts).count(standing, tab.app().state.clock.today());
        assert_eq!(
            (count(Standing::Known), count(Standing::Due), tab.alert(AlertKind::Damage)),
            (2, 1, None)
        );
    }
}
