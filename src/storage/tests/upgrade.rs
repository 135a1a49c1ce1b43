//! All that version 1 stored or exported.

use four_engine::Level;
use serde_json::json;

use crate::app::tests::device::StoredTexts;
use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::event::DeviceEvent;
use crate::model::people::preferences::{Choice, Preferences, Starter};
use crate::screens::play::PlayAction;

const DOUBT: &str = "may now count twice";

fn first_release() -> Device {
    let device = Device::default();
    for name in ["wins", "settings", "game", "record"] {
        device.put(name, &std::fs::read_to_string(format!("tests/fixtures/v1/{name}.json")).unwrap());
    }
    device
}

/// An export of games at Easy with these ids. Every fourth is a loss, and the others are wins.
fn old_file(ids: std::ops::RangeInclusive<u64>) -> String {
    std::fs::read_to_string(format!("tests/fixtures/v1/games-{}-{}.json", ids.start(), ids.end())).unwrap()
}

/// What a tab of version 1 stored, step by step, when it played on after the upgrade.
fn later_writes(name: &str) -> Vec<StoredTexts> {
    serde_json::from_str(&std::fs::read_to_string(format!("tests/fixtures/v1/later-{name}.json")).unwrap())
        .unwrap()
}

fn assert_whole(mut tab: Tab) {
    assert_eq!(tab.app().state.alerts.all(), []);
    let settings = Preferences {
        opponent: Level::Hard.into(),
        starter: Starter::Turns,
        sound: true,
        ..Preferences::default()
    };
    assert_eq!((tab.profile().preferences, tab.wins(), tab.streaks()), (settings, 7, (1, 3)));
    let levels = tab.profile().facts.totals().levels.map(<[u32; 4]>::from);
    assert_eq!((levels[Level::Easy as usize], levels[Level::Classic as usize]), ([3, 2, 1, 4], [1, 1, 0, 1]));
    assert_eq!((tab.moves(), tab.profile().games.iter().count()), ("445", 2));
    tab.send(PlayAction::Redo);
    assert_eq!(tab.moves(), "44536");
    tab.back_to_my_game();
    tab.play("1");
    tab.reload();
    assert_eq!((tab.status(), tab.wins(), tab.profile().games.iter().count()), ("You win", 8, 2));
}

#[test]
fn version_1_opens_whole() {
    assert_whole(Tab::open(&first_release()));
}

#[test]
fn version_1_opens_whole_wherever_the_upgrade_is_cut_off() {
    for steps in 0..40 {
        for cuts_reads in [false, true] {
            let device = first_release();
            device.state().reads_left = cuts_reads.then_some(steps);
            device.state().writes_left = (!cuts_reads).then_some(steps);
            Tab::open(&device);
            device.recover();
            assert_whole(Tab::open(&device));
        }
    }
}

#[test]
fn a_tab_of_version_1_that_is_still_open_can_win_and_play_on() {
    let device = first_release();
    let mut new = Tab::open(&device);
    for (writes, wins) in later_writes("wins").into_iter().zip([9, 11]) {
        new.choose(Choice::Starter(Starter::Player));
        new.win();
        device.state().values.extend(writes);
        new.send(DeviceEvent::Refresh);
        assert_eq!((new.wins(), device.get("wins").unwrap()), (wins, wins.to_string()));
    }
    for writes in later_writes("moves") {
        device.state().values.extend(writes);
        new.send(DeviceEvent::Refresh);
    }
    new.reload();
    assert_eq!((new.wins(), new.profile().game(77).unwrap().round.game().to_string()), (11, "767".into()));
    assert_eq!(new.profile().games_set_aside().count(), 3);
}

#[test]
fn a_damaged_count_is_rebuilt_from_the_record() {
    let device = first_release();
    device.put("wins", "{");
    assert_eq!((Tab::open(&device).wins(), device.get("wins").unwrap().as_str()), (4, "4"));
}

#[test]
fn a_history_counts_once_whichever_of_its_files_come_in_whichever_order() {
    let files = [old_file(1..=200), old_file(1..=600), old_file(1..=1000)];
    for order in [[0, 1, 2], [2, 1, 0], [0, 2, 1], [2, 0, 1]] {
        let mut tab = Tab::new();
        for index in order {
            tab.import(&files[index]);
        }
        assert_eq!(
            <[u32; 4]>::from(tab.profile().facts.totals().levels[Level::Easy as usize]),
            [750, 750, 0, 250]
        );
        assert_eq!((tab.wins(), tab.profile().facts.games().count()), (750, 1000), "{order:?}");
        assert_eq!(tab.import(&files[1]), "Everything in that record is here already.");
    }
}

#[test]
fn copies_of_a_history_that_reached_two_devices_count_once_when_those_merge() {
    let (mut first, mut second) = (after(1, 0, 0), after(2, 0, 0));
    first.import(old_file(1..=600));
    second.import(old_file(1..=1000));
    assert!(!first.import(second.export()).contains(DOUBT));
    assert_eq!(first.wins(), 750);
}

#[test]
fn unrelated_histories_add_up_and_the_message_says_what_is_in_doubt() {
    let mut tab = Tab::new();
    assert!(!tab.import(old_file(1..=700)).contains(DOUBT));
    assert!(tab.import(old_file(5001..=5700)).contains(DOUBT));
    assert_eq!((tab.wins(), tab.profile().facts.games().count()), (1050, 1000));
    assert!(!after(2, 30, 0).import(old_file(1..=400)).contains(DOUBT));
}

#[test]
fn files_that_list_more_games_than_version_1_kept_add_up() {
    let file = |device: u64, wins: u64, losses: u64| {
        let game = |index: u64| {
            let (result, moves) = if index < losses { ("loss", "12121272") } else { ("win", "1212121") };
            let id = 1_798_000_000_000_000 + device * 1_000_000_000 + index * 1000;
            json!({
                "id": id, "level": "classic", "result": result, "assisted": false, "computer_started": false,
                "moves": moves,
            })
        };
        let (games, older): (Vec<_>, _) = ((0..losses + wins).map(game).collect(), [[0; 4]; 6]);
        let record = json!({ "games": games, "older": older, "older_until": 0, "best_streak": 0 });
        json!({ "version": 1, "app": "four-in-a-row", "wins": wins, "record": record }).to_string()
    };
    for (here, wins, losses) in [(30, 300, 300), (700, 700, 0)] {
        let mut tab = Tab::new();
        tab.import(file(1, here, 0));
        assert_eq!(u64::from(tab.wins()), here);
        assert!(tab.import(file(2, wins, losses)).contains(&format!("with {} new games", wins + losses)));
        tab.reload();
        let exported = {
            let mut other = after(2, 0, 0);
            other.import(tab.export());
            other.profile().facts.games().count() as u64
        };
        assert_eq!((u64::from(tab.wins()), exported), (here + wins, here + wins + losses));
    }
}

#[test]
fn the_file_that_this_device_exported_under_version_1_adds_nothing() {
    let mut tab = Tab::open(&first_release());
    assert_eq!(
        tab.import(include_str!("../../../tests/fixtures/v1/export.json")),
        "Everything in that record is here already."
    );
}

#[test]
fn the_greatest_numbers_are_refused_in_a_file_and_do_not_overflow_in_storage() {
    let inflate = |text: &str| {
        text.replace("[3,2,1,4]", "[4294967295,4294967295,1,4]")
            .replace("1798000100000951", &u64::MAX.to_string())
    };
    let file = inflate(include_str!("../../../tests/fixtures/v1/export.json"));
    assert!(Tab::new().import(file).contains("more games than anyone could play"));

    let device = first_release();
    device.put("record", &inflate(&device.get("record").unwrap()));
    let mut tab = Tab::open(&device);
    tab.choose(Choice::Starter(Starter::Player));
    tab.win();
    tab.reload();
    assert_eq!(tab.wins(), u32::MAX);
}
