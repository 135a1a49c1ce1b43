use four_engine::Level;
use four_in_a_row::state::{Event, Settings, Starter, Topic};

use crate::harness::{Disk, Tab};

const NAMES: [&str; 4] = ["wins", "settings", "game", "record"];

/// One win, the level Hard, and a game in progress.
fn used_disk() -> Disk {
    let mut tab = Tab::new();
    tab.win();
    tab.send(Event::NewGame);
    tab.set(|settings| settings.level = Level::Hard);
    tab.play("4453");
    tab.disk
}

fn kept(tab: &Tab) -> [bool; 4] {
    [
        tab.wins() == 1,
        tab.session.settings().level == Level::Hard,
        tab.moves() == "4453",
        tab.session.ledger().record.streak() == 1,
    ]
}

#[test]
fn everything_survives_a_reload() {
    let disk = used_disk();
    assert_eq!(kept(&Tab::open(&disk)), [true; 4]);
    assert_eq!(disk.read("wins").unwrap(), "1");
}

#[test]
fn only_the_damaged_value_falls_back() {
    let megabyte = "x".repeat(1_000_000);
    let deep = "[".repeat(100_000);
    let illegal = used_disk().read("game").unwrap().replace("4453", "1111111");
    for name in NAMES {
        for rubbish in ["{", "null", "-1", "1111111", "", "{\"version\":1}", "[1]", &megabyte, &deep] {
            let disk = used_disk();
            disk.write(name, rubbish);
            let tab = Tab::open(&disk);
            // That one is a valid count, and is taken as it stands.
            let is_valid = matches!((name, rubbish), ("wins", "1111111"));
            assert_eq!(kept(&tab), NAMES.map(|other| other != name), "{name} = {rubbish:.20}");
            assert_eq!(tab.notice(Topic::Storage).is_none(), is_valid, "{name} = {rubbish:.20}");
        }
    }
    let disk = used_disk();
    disk.write("game", &illegal);
    assert_eq!(kept(&Tab::open(&disk)), [true, true, false, true]);
}

#[test]
fn a_damaged_record_is_set_aside_before_it_is_replaced() {
    let disk = used_disk();
    disk.write("record", "{\"version\":1,\"games\":[");
    Tab::open(&disk).win();
    assert_eq!(disk.read("record.damaged").unwrap(), "{\"version\":1,\"games\":[");
    assert_eq!(disk.read("wins").unwrap(), "2");
}

#[test]
fn a_record_that_changes_under_an_open_page_is_read_again() {
    for (text, kept_under) in [("{", "record.damaged"), ("{\"version\":2}", "record")] {
        let mut tab = Tab::open(&used_disk());
        tab.disk.write("record", text);
        tab.win();
        assert_eq!((tab.disk.read(kept_under).unwrap().as_str(), tab.wins()), (text, 2));
    }
}

#[test]
fn a_value_from_a_newer_version_is_left_untouched() {
    let newer = "{\"version\":2,\"anything\":[1]}";
    for name in NAMES {
        let disk = used_disk();
        disk.write(name, newer);
        let mut tab = Tab::open(&disk);
        let wins = tab.wins();
        tab.set(|settings| settings.sound = true);
        tab.win();
        assert_eq!((disk.read(name).unwrap().as_str(), tab.wins()), (newer, wins + 1));
        assert!(tab.notice(Topic::Storage).unwrap().contains("newer version"));
    }
}

#[test]
fn without_storage_the_game_plays_on_and_says_so_once() {
    for blocked_from_the_start in [true, false] {
        let disk = Disk::default();
        disk.refuse(blocked_from_the_start, blocked_from_the_start);
        let mut tab = Tab::open(&disk);
        tab.send(Event::NewGame);
        disk.refuse(blocked_from_the_start, true);
        tab.play("1212121");
        assert!(tab.notice(Topic::Storage).unwrap().contains("nothing is saved"));
        tab.send(Event::Dismiss(Topic::Storage));
        tab.win();
        assert_eq!((tab.wins(), tab.notice(Topic::Storage)), (2, None));
    }
}

#[test]
fn two_tabs_add_up_their_games_but_not_the_same_game_twice() {
    let mut first = Tab::started();
    let mut second = Tab::open(&first.disk);
    first.play("1212121");
    second.play("3434343");
    assert_eq!(first.disk.read("wins").unwrap(), "2");

    first.send(Event::NewGame);
    first.play("121212");
    second.reload();
    first.play("1");
    second.play("1");
    assert_eq!(first.disk.read("wins").unwrap(), "3");
}

#[test]
fn a_page_killed_while_thinking_asks_for_one_move() {
    let mut tab = Tab::started();
    tab.play("4");
    tab.reload();
    tab.think();
    assert_eq!((tab.moves().len(), tab.status().as_str()), (2, "Your turn"));
}

#[test]
fn a_count_with_no_record_carries_on() {
    let disk = Disk::default();
    disk.write("wins", "41");
    Tab::open(&disk).win();
    assert_eq!(disk.read("wins").unwrap(), "42");
}

#[test]
fn version_1_opens_whole() {
    let disk = Disk::default();
    for name in NAMES {
        disk.write(name, &std::fs::read_to_string(format!("tests/fixtures/v1/{name}.json")).unwrap());
    }
    let mut tab = Tab::open(&disk);
    assert!(tab.session.notices().is_empty());
    let expected = Settings {
        level: Level::Hard,
        starter: Starter::Turns,
        two_players: false,
        verdicts: false,
        sound: true,
    };
    assert_eq!((tab.session.settings(), tab.wins(), tab.moves().as_str()), (expected, 7, "445"));
    let record = &tab.session.ledger().record;
    assert_eq!(
        [Level::Easy, Level::Classic].map(|level| <[u32; 4]>::from(record.tally(level))),
        [[3, 2, 1, 4], [1, 1, 0, 1]]
    );
    assert_eq!((record.streak(), record.best_streak(), record.recent().count()), (1, 3, 2));

    tab.send(Event::Redo);
    assert_eq!(tab.moves(), "44536");
    tab.send(Event::Unpark);
    tab.play("1");
    assert_eq!((tab.status().as_str(), tab.wins()), ("You win", 8));
}

#[test]
fn a_stale_tab_does_not_destroy_another_tabs_game() {
    let mut stale = Tab::new();
    stale.win();
    let mut other = Tab::open(&stale.disk);
    other.send(Event::NewGame);
    other.play("3535");
    stale.send(Event::NewGame);
    stale.play("44");
    stale.reload();
    stale.send(Event::Unpark);
    assert_eq!(stale.moves(), "3535");
}
