//! Each key has a format version of its own.

use serde::Deserialize;

use crate::app::tests::device::TabStorage;
use crate::app::tests::harness::{Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::storage::backend::Area;
use crate::storage::format::{Format, StorageError, Stored};

fn fixture() -> std::collections::BTreeMap<String, String> {
    serde_json::from_str(include_str!("../../../tests/fixtures/v2/storage.json")).unwrap()
}

#[derive(Debug, PartialEq, Deserialize)]
struct Count {
    count: u32,
}

#[test]
fn an_older_value_is_read_a_newer_one_left_and_only_rubbish_is_damage() {
    let format = Format::<Count>::new(3, StorageError::DamagedSetting);
    let storage = TabStorage { device: Device::default(), own: Default::default() };
    for (text, expected) in [
        (r#"{"version":3,"count":7}"#, Stored::Valid(Count { count: 7 })),
        (r#"{"version":2,"count":4}"#, Stored::Valid(Count { count: 4 })),
        (r#"{"version":4,"count":7}"#, Stored::Newer),
        (r#"{"version":4,"value":"four"}"#, Stored::Newer),
        (r#"{"version":2,"value":"four"}"#, Stored::Damaged),
        (r#"{"version":0,"value":""}"#, Stored::Damaged),
        (r#"{"count":7}"#, Stored::Damaged),
    ] {
        storage.device.put("key", text);
        assert_eq!(format.read(&storage, Area::Device, "key").unwrap(), expected, "{text}");
    }
}

#[test]
fn a_lower_version_of_todays_shape_is_no_damage() {
    let device = Device::default();
    for (key, value) in fixture() {
        device
            .put(key.trim_start_matches("four-in-a-row."), &value.replace("\"version\":2", "\"version\":1"));
    }
    let tab = Tab::open(&device);
    assert_eq!((tab.moves(), tab.wins(), tab.alert(AlertKind::Damage)), ("4453", 11, None));
}
