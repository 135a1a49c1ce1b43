//! Storage that fails, is damaged, or was written by a newer version.

use four_engine::Level;

use crate::app::tests::harness::{DAY_MILLIS, Device, Tab, after};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::people::preferences::{Appearance, Choice};
use crate::screens::analysis::Analysis;

/// Two wins, the level Hard, and a game in progress.
fn used_device() -> Device {
    let mut tab = after(1, 2, 0);
    tab.new_game();
    tab.choose(Choice::Opponent(Level::Hard.into()));
    tab.play("4453");
    tab.device
}

#[test]
fn a_failed_read_is_not_an_empty_record() {
    for fails_from_the_start in [false, true] {
        let mut tab = after(1, 100, 0);
        tab.device.state().refuses_reads = true;
        if fails_from_the_start {
            tab.reload();
        }
        tab.win();
        assert!(tab.alert(AlertKind::Unsaved).unwrap().contains("nothing is saved"));
        tab.device.recover();
        tab.win();
        assert_eq!(tab.alert(AlertKind::Unsaved), None);
        tab.reload();
        assert_eq!((tab.wins(), tab.streaks(), tab.profile().facts.games().count()), (102, (102, 102), 102));
    }
}

#[test]
fn what_full_storage_refused_is_merged_with_what_other_tabs_saved_later() {
    let mut first = Tab::new();
    first.device.fill_up();
    first.choose(Choice::Sound(true));
    first.win();
    assert!(first.alert(AlertKind::Unsaved).unwrap().contains("nothing is saved"));
    first.device.recover();
    let mut second = Tab::open(&first.device);
    (0..3).for_each(|_| second.win());
    first.win();
    second.send(DeviceEvent::Refresh);
    first.reload();
    assert_eq!((first.wins(), second.wins()), (5, 5));
    second.reload();
    assert_eq!((second.wins(), second.streaks(), second.app().state.preferences().sound), (5, (5, 5), true));
}

#[test]
fn without_storage_the_game_plays_on_and_says_so_once() {
    let device = Device::default();
    device.state().refuses_reads = true;
    let mut tab = Tab::open(&device);
    assert!(tab.alert(AlertKind::Unsaved).is_some());
    tab.send(Action::Dismiss(AlertKind::Unsaved));
    tab.win();
    tab.win();
    assert_eq!((tab.wins(), tab.alert(AlertKind::Unsaved)), (2, None));
    assert!(
        Tab::open(&Device::numbered(2))
            .import(tab.export())
            .starts_with("Record imported, with 2 new games.")
    );
}

#[test]
fn a_win_counts_once_wherever_its_saving_is_cut_off() {
    for writes in 0..6 {
        let mut tab = Tab::started();
        tab.play("223344");
        tab.device.state().writes_left = Some(writes);
        tab.play("1");
        tab.device.recover();
        tab.reload();
        tab.play("5");
        assert_eq!((tab.status(), tab.wins()), ("You win", 1), "after {writes} writes");
    }
}

#[test]
fn only_the_damaged_value_falls_back_and_the_count_is_always_kept() {
    let megabyte = "x".repeat(1_000_000);
    for key in used_device().keys("") {
        for rubbish in ["{", "null", "-1", "", "{\"version\":2}", &megabyte, &"[".repeat(100_000)] {
            if key.starts_with("wins") && rubbish.contains("version") {
                continue;
            }
            let device = used_device();
            let holds_the_game = device.get(&key).unwrap().contains("\"4453\"");
            device.put(&key, rubbish);
            let mut tab = Tab::open(&device);
            let kept =
                (tab.wins(), tab.profile().preferences.opponent == Level::Hard.into(), tab.moves() == "4453");
            assert_eq!(kept, (2, key != "setting.level", !holds_the_game), "{key} = {rubbish:.20}");
            assert!(tab.alert(AlertKind::Damage).is_some(), "{key} = {rubbish:.20}");
            tab.win();
            tab.reload();
            assert_eq!((tab.wins(), tab.alert(AlertKind::Damage)), (3, None), "{key} = {rubbish:.20}");
        }
    }
}

#[test]
fn a_damaged_game_is_named_as_that_and_the_count_goes_on() {
    let mut tab = Tab::started();
    tab.play("42");
    tab.device.put("wins", "12");
    tab.device.put(&tab.device.keys("open.")[0], &"x".repeat(1_000_000));
    tab.reload();
    assert!(tab.alert(AlertKind::Damage).unwrap().contains("A saved game could not be read"));
    tab.win();
    assert_eq!(tab.wins(), 13);
}

#[test]
fn one_changed_letter_in_a_batch_is_noticed_and_the_count_is_kept() {
    let mut tab = after(1, 5, 0);
    let key = &tab.device.keys("batch.")[0];
    let mut text = tab.device.get(key).unwrap().into_bytes();
    text[40] = if text[40] == b'A' { b'B' } else { b'A' };
    tab.device.put(key, &String::from_utf8(text).unwrap());
    for is_told in [true, false] {
        tab.reload();
        let is_shown = tab.alert(AlertKind::Damage).is_some();
        assert_eq!((tab.wins(), tab.profile().facts.games().count(), is_shown), (5, 4, is_told));
    }
}

#[test]
fn a_damaged_record_is_set_aside_as_it_was() {
    let (device, cut_off) = (used_device(), "{\"version\":3,\"value\":\"eF");
    let key = &device.keys("batch.")[0];
    device.put(key, cut_off);
    Tab::open(&device).win();
    assert_eq!(device.get(&format!("{key}.damaged")).unwrap(), cut_off);
    assert_eq!(device.get("wins").unwrap(), "3");
}

#[test]
fn a_backup_mends_a_damaged_record_without_doubling_the_count() {
    for (was_reset, wins_since, only_the_count_is_left) in
        [(false, 0, false), (false, 2, false), (true, 2, false), (false, 2, true)]
    {
        let mut tab = after(1, 1, 0);
        if was_reset {
            tab.reset();
            tab.win();
        }
        tab.import(after(2, 8, 3).export());
        let file = tab.export();
        tab.device.state().millis += DAY_MILLIS;
        let damaged = tab.device.keys(if only_the_count_is_left { "" } else { "batch." });
        damaged.iter().filter(|&key| key != "wins").for_each(|key| tab.device.put(key, "{"));
        tab.reload();
        assert_eq!((tab.wins(), tab.profile().facts.games().count()), (9, 0));
        (0..wins_since).for_each(|_| tab.win());
        tab.import(file);
        tab.reload();
        assert_eq!(
            (tab.wins() as usize, tab.profile().facts.games().count()),
            (9 + wins_since, 12 + wins_since)
        );
    }
}

#[test]
fn another_devices_wins_are_added_to_those_that_damage_left_only_counted() {
    let mut tab = after(1, 9, 0);
    tab.device.keys("batch.").iter().for_each(|key| tab.device.put(key, "{"));
    tab.reload();
    let mut other = after(2, 4, 0);
    other.import(tab.export());
    tab.import(other.export());
    assert_eq!((tab.wins(), other.wins()), (13, 13));
}

#[test]
fn a_backup_from_before_a_reset_takes_none_of_the_later_wins() {
    let mut tab = after(1, 9, 3);
    let file = tab.export();
    tab.reset();
    (0..3).for_each(|_| tab.win());
    tab.device.keys("batch.").iter().for_each(|key| tab.device.put(key, "{"));
    tab.reload();
    tab.import(file);
    tab.reload();
    assert_eq!(tab.wins(), 12);
}

#[test]
fn after_damage_and_reset_all_is_clean() {
    let device = used_device();
    device.put("record", "{");
    device.put(&device.keys("batch.")[0], "{");
    let mut tab = Tab::open(&device);
    tab.reset();
    tab.reload();
    assert_eq!((tab.wins(), tab.app().state.alerts.all(), tab.moves()), (0, &[][..], "4453"));
    assert!(device.keys("").iter().all(|key| !key.ends_with("damaged")));
}

#[test]
fn a_value_from_a_newer_version_is_left_untouched() {
    let newer = "{\"version\":9,\"anything\":[1]}";
    for key in used_device().keys("") {
        let device = used_device();
        device.put(&key, newer);
        let mut tab = Tab::open(&device);
        tab.choose(Choice::Opponent(Level::Easy.into()));
        (0..20).for_each(|_| tab.win());
        assert_eq!((device.get(&key).unwrap().as_str(), tab.wins()), (newer, 22), "{key}");
        assert!(tab.alert(AlertKind::Damage).unwrap().contains("newer version"), "{key}");
        tab.reset();
        assert_eq!(device.get(&key).unwrap(), newer, "{key}");
    }
}

#[test]
fn a_count_with_no_record_carries_on_and_travels() {
    let device = Device::default();
    device.put("wins", "41");
    let mut tab = Tab::open(&device);
    let mut other = after(2, 0, 0);
    other.import(tab.export());
    tab.win();
    other.import(tab.export());
    assert_eq!((device.get("wins").unwrap().as_str(), other.wins()), ("42", 42));
}

#[test]
fn a_visit_that_changes_nothing_stores_nothing() {
    let mut tab = Tab::new();
    for fragment in ["#/learn", "#/analyse", "#/record", "#options"] {
        tab.visit(fragment);
    }
    assert_eq!(tab.device.keys(""), [""; 0]);
}

#[test]
fn version_2_opens_whole() {
    let fixture: std::collections::BTreeMap<String, String> =
        serde_json::from_str(include_str!("../../../tests/fixtures/v2/storage.json")).unwrap();
    let device = Device::default();
    fixture.iter().for_each(|(key, value)| device.put(key.trim_start_matches("four-in-a-row."), value));
    let mut stored = Tab::open(&device);
    let mut imported = Tab::open(&Device::numbered(2));
    let file = include_str!("../../../tests/fixtures/v2/export.json");
    imported.import(file);
    assert!(stored.profile().facts.iter().eq(imported.profile().facts.iter()));
    stored.reload();
    for tab in [&stored, &imported] {
        assert_eq!(tab.profile().facts.iter().len(), 17);
        assert_eq!((tab.wins(), tab.alert(AlertKind::Damage)), (11, None));
        let kinds: std::collections::HashSet<_> =
            tab.profile().facts.iter().map(|fact| std::mem::discriminant(&fact.kind)).collect();
        assert_eq!(kinds.len(), 9, "the fixture holds every kind of that version, two of which are now one");
    }
    assert_eq!((stored.moves(), stored.profile().preferences.appearance), ("4453", Appearance::Dark));
    stored.visit("#/analyse");
    assert_eq!(stored.machine::<Analysis>().editor.study.link(), "44(3)5&name=R%C3%BCckblick");
}
