//! A file is checked like any other input, and the player is told what it did.

use serde_json::json;

use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::storage::file::error::MAX_FILE_BYTES;

fn file(lines: &[&str]) -> String {
    json!({ "version": 2, "app": "four-in-a-row", "facts": lines }).to_string()
}

#[test]
fn no_order_in_a_file_spoils_a_later_save() {
    for order in ["100000", "0_____", "1_____", "200000"] {
        let mut tab = after(1, 1, 0);
        let line = format!("l A {order}");
        assert_eq!(tab.import(file(&[&line])), "Record imported. New lesson exercises solved: 1.", "{order}");
        assert_eq!(tab.import(file(&[&line])), "Everything in that record is here already.");
        tab.win();
        tab.reload();
        assert_eq!((tab.profile().facts.games().count(), tab.alert(AlertKind::Damage)), (2, None), "{order}");
        assert!(tab.profile().facts.latest_time().days_since(tab.device.clock().time()) == 0);
    }
}

#[test]
fn a_fact_that_the_app_could_not_have_written_is_refused_with_the_cause() {
    let mut tab = after(1, 1, 0);
    tab.import(file(&["g G 1 A 55M qwp 1HHH"]));
    let many_lines: String = (0..7 * 7 * 7 * 7)
        .map(|n| format!("({}{}{}{})", n / 343 + 1, n / 49 % 7 + 1, n / 7 % 7 + 1, n % 7 + 1))
        .collect();
    for (line, cause) in [
        ("s A 1 B 0 1111111 Trap".into(), "study 1 is cut off or has a move that cannot be played"),
        ("s A 1 B 0 44(3 Trap".into(), "study 1 is cut off"),
        (format!("s A 1 B 0 {many_lines}1 Trap"), "Study 1 has more than 500 moves"),
        (format!("s A 1 B 0 44 {}", "x".repeat(5000)), "The name of study 1 is longer than 60 letters"),
        ("m A 1 0".into(), "one of its mistakes has moves that cannot be played"),
        ("w A 1 3_____".into(), "more games than anyone could play"),
        ("l G 1".into(), "would overwrite something else"),
    ] {
        let before = tab.device.state().values.clone();
        let message = tab.import(file(&[&line]));
        assert!(message.contains(cause) && tab.device.state().values == before, "{line:.40}: {message}");
    }
}

#[test]
fn a_file_larger_than_storage_could_make_is_refused() {
    assert!(Tab::new().import(vec![b' '; MAX_FILE_BYTES + 1]).contains("It is over 10 MB"));
}

#[test]
fn unfinished_games_travel_and_follow_the_device_that_plays_on() {
    let (mut phone, mut laptop) = (after(1, 0, 0), after(2, 0, 0));
    phone.new_game();
    phone.play("12");
    let early = phone.export();
    assert_eq!(laptop.import(&early), "Record imported. New unfinished games: 1.");
    phone.play("12");
    assert_eq!(
        laptop.import(phone.export()),
        "Record imported. Unfinished games that the file has played further: 1."
    );
    assert_eq!(laptop.import(&early), "Everything in that record is here already.");
    laptop.reload();
    assert_eq!(laptop.moves(), "1212");

    laptop.play("121");
    assert!(phone.import(laptop.export()).starts_with("Record imported, with 1 new game."));
    assert_eq!(phone.import(&early), "Everything in that record is here already.");
    assert_eq!((phone.wins(), phone.profile().games.unfinished().count()), (1, 0));
}

#[test]
fn a_game_that_two_devices_have_played_on_differently_is_kept_twice() {
    let (mut phone, mut laptop) = (after(1, 0, 0), after(2, 0, 0));
    phone.new_game();
    phone.play("12");
    laptop.import(phone.export());
    laptop.back_to_my_game();
    phone.play("33");
    laptop.play("44");
    assert_eq!(laptop.import(phone.export()), "Record imported. New unfinished games: 1.");
    assert_eq!(laptop.import(phone.export()), "Everything in that record is here already.");
    assert_eq!((laptop.moves(), laptop.profile().games.unfinished().count()), ("1244", 2));
}

#[test]
fn the_message_counts_each_kind_that_was_added() {
    let mut tab = Tab::with_pack(&Device::numbered(1), "");
    tab.win();
    for address in ["#/puzzles", "#/puzzles/daily", "#/learn/four-in-a-row"] {
        tab.visit(address);
        tab.solve();
    }
    assert_eq!(
        after(2, 0, 0).import(tab.export()),
        "Record imported, with 1 new game. Game rating: 500 → 1245. New puzzle results: 2. Puzzle rating: 900 → 1033. New daily puzzles solved: 1. New lesson exercises solved: 1."
    );
}
