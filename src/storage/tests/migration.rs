//! The move from version 2 of storage to version 3.

use serde_json::json;

use crate::app::tests::device::StoredTexts;
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::record::fact::FactKind;
use crate::model::record::game_rating::GameRating;

const FIXTURES: [&str; 4] = [
    include_str!("../../../tests/fixtures/v2/storage.json"),
    include_str!("../../../tests/fixtures/even-match-v1/storage.json"),
    include_str!("../../../tests/fixtures/openings-v1/storage.json"),
    include_str!("../../../tests/fixtures/players-v1/storage.json"),
];

pub(super) fn device_with(number: u64, fixture: &str) -> Device {
    let device = Device::numbered(number);
    for (key, value) in serde_json::from_str::<StoredTexts>(fixture).unwrap() {
        device.put(key.trim_start_matches("four-in-a-row."), &value);
    }
    device
}

fn base64(number: u64) -> String {
    let digit = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_"[number as usize % 64];
    format!("{}{}", if number < 64 { String::new() } else { base64(number / 64) }, char::from(digit))
}

/// A game against Classic as version 2 wrote it. Every third is a loss.
pub fn old_game(id: u64, order: u64) -> String {
    let (flags, moves) = if order.is_multiple_of(3) { ("8", "NHHH") } else { ("A", "1HHH") };
    format!("g {} {} {flags} {} qwp {moves}", base64(id), base64(order), base64(20_000 + order / 50))
}

fn put_lines(device: &Device, key: &str, lines: impl IntoIterator<Item = String>) {
    let version = if key.starts_with("facts.") { 2 } else { 1 };
    device.put(key, &json!({ "version": version, "value": Vec::from_iter(lines).join(";") }).to_string());
}

fn long_record(games: u64) -> Device {
    let device = Device::default();
    let id = |order| derived_id(&[order]);
    put_lines(&device, "facts.1", (1..=games).map(|order| old_game(id(order), order)));
    device.put("wins", &(games - games / 3).to_string());
    device
}

fn has_old_keys(tab: &Tab) -> bool {
    let own = tab.profile().players.owner.key_prefix.0;
    let prefix = if own == 0 { String::new() } else { format!("player-{own}.") };
    ["facts.", "extended-facts.", "record", "settings", "game", "analysis"]
        .iter()
        .any(|key| !tab.device.keys(&format!("{prefix}{key}")).is_empty())
}

/// The facts in their order, and the figures that follow from them.
fn record(tab: &Tab) -> (Vec<FactKind>, u32, (u32, u32), u16) {
    let facts = &tab.profile().facts;
    (
        facts.iter().map(|fact| fact.kind.clone()).collect(),
        tab.wins(),
        tab.streaks(),
        GameRating::of(facts).current(),
    )
}

#[test]
fn it_can_be_cut_off_at_any_write_or_read() {
    for fixture in FIXTURES {
        let whole = Tab::open(&device_with(5, fixture));
        assert!(!has_old_keys(&whole) && !record(&whole).0.is_empty());
        for (steps, cuts_reads) in
            (0..30).map(|steps| (steps, false)).chain((0..120).map(|steps| (steps, true)))
        {
            let device = device_with(5, fixture);
            device.state().reads_left = cuts_reads.then_some(steps);
            device.state().writes_left = (!cuts_reads).then_some(steps);
            Tab::open(&device);
            device.recover();
            let tab = Tab::open(&device);
            assert_eq!((record(&tab), tab.moves()), (record(&whole), whole.moves()), "{steps} {cuts_reads}");
            assert!(!has_old_keys(&tab) && tab.app().state.alerts.all().is_empty(), "{steps} {cuts_reads}");
        }
    }
}

#[test]
fn a_record_that_nearly_fills_the_quota_moves_in_steps_that_can_be_cut_off_too() {
    let whole = record(&Tab::open(&long_record(3000)));
    for writes in (0..40).step_by(3).map(Some).chain([None]) {
        let device = long_record(3000);
        let quota = device.size() + 2000;
        device.state().quota = Some(quota);
        device.state().writes_left = writes;
        assert_eq!(record(&Tab::open(&device)), whole, "the record shows whole while it waits");
        device.recover();
        let mut tab = Tab::open(&device);
        assert!(record(&tab) == whole && !has_old_keys(&tab), "{writes:?}");
        tab.win();
        assert_eq!((tab.wins(), tab.alert(AlertKind::Unsaved)), (2001, None));
    }
}

#[test]
fn a_record_with_no_room_to_move_shows_whole_and_can_be_exported_and_reset() {
    let device = long_record(300);
    device.state().quota = Some(0);
    let mut tab = Tab::open(&device);
    let mut other = Tab::open(&Device::numbered(2));
    other.import(tab.export());
    assert_eq!((tab.wins(), other.wins()), (200, 200));
    tab.reset();
    tab.reload();
    assert_eq!((tab.wins(), has_old_keys(&tab)), (0, false));
}

#[test]
fn a_game_from_an_old_tab_is_taken_in_once_and_the_wins_that_it_makes_up_are_not() {
    let device = long_record(30);
    let mut tab = Tab::open(&device);
    device.state().millis = DAY_MILLIS;
    tab.lose();
    for (id, wins) in [(1, 21), (2, 22), (2, 22)] {
        // The old tab sees a count and no facts, so it begins its order again and stores the count as wins.
        put_lines(
            &device,
            "facts.2",
            [old_game(id, 1), format!("w {} 0 {}", base64(100 + wins), base64(wins - 1))],
        );
        device.put("wins", &wins.to_string());
        tab.send(DeviceEvent::Refresh);
        tab.reload();
        assert_eq!((u64::from(tab.wins()), has_old_keys(&tab)), (wins, false));
    }
    assert_eq!(tab.streaks().0, 2, "they come after the loss");
}

#[test]
fn details_that_an_old_tab_stores_before_their_game_wait_for_it() {
    let device = long_record(3);
    let mut tab = Tab::open(&device);
    let detail = derived_id(&[b'e'.into(), 7]);
    put_lines(&device, "extended-facts.1", [format!("match {} 1 {}", base64(detail), base64(500))]);
    tab.send(DeviceEvent::Refresh);
    put_lines(&device, "facts.2", [old_game(7, 2)]);
    tab.send(DeviceEvent::Refresh);
    assert_eq!((tab.profile().facts.totals().even_matches.wins, has_old_keys(&tab)), (1, false));
}

#[test]
fn wins_that_were_only_counted_stay_and_a_damaged_line_spares_the_others() {
    let device = Device::default();
    put_lines(&device, "facts.1", [old_game(1, 1), "g ?".into(), "w 9 0 5".into(), old_game(2, 2)]);
    device.put("wins", "10");
    let mut tab = Tab::open(&device);
    assert!(tab.alert(AlertKind::Damage).is_some() && device.get("facts.1.damaged").unwrap().contains("g ?"));
    tab.win();
    tab.reload();
    assert_eq!((tab.wins(), tab.profile().facts.games().count()), (11, 3));
}

#[test]
fn games_from_a_clock_that_was_set_back_keep_their_order() {
    let device = Device::default();
    put_lines(&device, "facts.1", ["g 1 1 8 55M qwp NHHH".into(), "g 2 2 A 11M qwp 1HHH".into()]);
    let endings: Vec<_> = Tab::open(&device).profile().facts.games().map(|(_, game)| game.ending).collect();
    assert_eq!(endings, [Ending::Loss, Ending::Win]);
}

#[test]
fn a_first_player_who_was_deleted_stays_deleted() {
    let device = Device::default();
    device.put("first-deleted", r#"{"version":1,"value":""}"#);
    device.put("player-7.person", r#"{"version":1,"id":70,"name":"Mia"}"#);
    for _ in 0..2 {
        assert_eq!(Tab::open(&device).players(), ["Mia"]);
    }
}
