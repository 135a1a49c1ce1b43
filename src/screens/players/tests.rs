use four_engine::Level;

use super::{PlayersAction, PlayersPage};
use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::people::preferences::{Appearance, Choice};

fn add(tab: &mut Tab, name: &str) {
    tab.visit("#/players");
    tab.send(PlayersAction::Add(name.into()));
}

fn delete(tab: &mut Tab, name: &str) {
    tab.switch_to(name);
    tab.visit("#/players");
    tab.send(PlayersAction::Show(PlayersPage::AskingToDelete));
    tab.send(PlayersAction::Delete);
}

#[test]
fn one_player_stores_nothing_new() {
    let tab = after(1, 1, 0);
    assert_eq!(tab.players(), ["Player 1"]);
    assert!(tab.device.keys("").iter().all(|key| !key.contains("player") && key != "person"));
}

#[test]
fn a_new_player_starts_afresh_and_the_first_keeps_all_under_the_old_keys() {
    let mut tab = after(1, 2, 0);
    tab.choose(Choice::Opponent(Level::Hard.into()));
    tab.choose(Choice::Appearance(Appearance::Dark));
    tab.new_game();
    tab.play("44");
    tab.visit("#/analyse/4455");
    tab.tap(3);
    tab.visit("");
    let mut before = tab.device.state().values.clone();
    before.remove("stamp");

    add(&mut tab, "Mia");
    assert_eq!((&*tab.player(), tab.wins(), tab.screen_name()), ("Mia", 0, "players"));
    assert_eq!(tab.profile().preferences.appearance, Appearance::Dark);
    tab.visit("#/analyse");
    assert_eq!((tab.moves(), tab.profile().drafts.iter().count()), ("", 0));
    tab.visit("");
    assert_eq!(tab.status(), "Press Start");
    tab.win();
    assert_eq!(tab.level(), Level::Classic);
    assert!(before.iter().all(|(key, value)| tab.device.get(key).as_ref() == Some(value)));

    tab.switch_to("Player 1");
    assert_eq!((tab.wins(), tab.moves(), tab.level(), tab.screen_name()), (2, "44", Level::Hard, "play"));
    tab.visit("#/analyse");
    assert_eq!(tab.moves(), "44553");
}

#[test]
fn each_tab_keeps_its_player_and_a_new_one_takes_the_latest() {
    let mut first = after(1, 1, 0);
    let mut second = first.beside("");
    add(&mut second, "Mia");
    first.win();
    second.win();
    for (tab, expected) in [(&mut first, ("Player 1", 2)), (&mut second, ("Mia", 1))] {
        tab.reload();
        assert_eq!((&*tab.player(), tab.wins()), expected);
    }
    assert_eq!(first.beside("").player(), "Mia");
}

#[test]
fn a_switch_leaves_what_a_newer_version_has_stored() {
    let (mut tab, newer) = (Tab::of_family(1, &["Ann", "Mia"]), r#"{"version":2,"who":[]}"#);
    tab.device.put("last-player", newer);
    tab.switch_to("Mia");
    tab.reload();
    assert_eq!((&*tab.player(), tab.device.get("last-player").as_deref()), ("Mia", Some(newer)));
}

#[test]
fn a_name_is_text_of_any_script_and_must_be_new_and_short_enough() {
    let mut tab = Tab::of_family(1, &["Ann"]);
    for (typed, cause) in [
        (" \u{200b} ", "Type a name first."),
        (" aNN", "There is already a player called Ann."),
        (&"花".repeat(21), "That name is too long. It can have up to 20 characters."),
    ] {
        add(&mut tab, typed);
        assert_eq!(tab.alert(AlertKind::Name), Some(cause));
    }
    let longest = "e\u{301}花".repeat(10);
    for name in ["<b>007</b>", "\u{202e}שרה", "👨‍👩‍👧", &longest] {
        add(&mut tab, name);
    }
    tab.reload();
    assert_eq!(tab.players(), ["Ann", "<b>007</b>", "שרה", "👨‍👩‍👧", &longest]);
    tab.send(PlayersAction::Rename("ann".into()));
    assert!(tab.alert(AlertKind::NewName).is_some());
    tab.send(PlayersAction::Rename("Hana".into()));
    assert_eq!(tab.beside("").player(), "Hana");
}

#[test]
fn a_device_has_twelve_players_at_most() {
    let mut tab = Tab::new();
    (0..12).for_each(|number| add(&mut tab, &format!("P{number}")));
    assert_eq!((tab.players().len(), tab.alert(AlertKind::Name).is_some()), (12, true));
}

#[test]
fn deleting_asks_first_and_takes_all_of_one_player_and_nothing_else() {
    for (deleted, other) in [("Mia", "Ann"), ("Ann", "Mia")] {
        let mut tab = Tab::of_family(1, &["Ann", "Mia"]);
        for name in [other, deleted] {
            tab.switch_to(name);
            tab.win();
        }
        let mut stale = tab.beside("");
        stale.new_game();
        stale.play("44");
        tab.visit("#/players");
        tab.send(PlayersAction::Delete);
        assert_eq!(tab.players().len(), 2);

        delete(&mut tab, deleted);
        stale.tap(1);
        for tab in [&tab, &stale] {
            assert_eq!(
                tab.alert(AlertKind::Reply).unwrap(),
                format!("{deleted} has been deleted. Now {other} is playing.")
            );
        }
        for tab in [&tab, &stale, &tab.beside("")] {
            assert_eq!(
                (tab.players(), tab.wins(), tab.profile().games.unfinished().count()),
                (vec![other.to_owned()], 1, 0)
            );
        }
        assert_eq!(tab.device.keys("").iter().filter(|key| key.ends_with("wins")).count(), 1);
        delete(&mut tab, other);
        assert_eq!(tab.wins(), 1, "the last player stays");
    }
}

#[test]
fn a_deleted_player_stays_gone_whatever_another_tab_stores_for_them() {
    for name in ["Ann", "Mia"] {
        let mut playing = Tab::of_family(1, &["Ann", "Mia", "Leo"]);
        playing.switch_to(name);
        playing.win();
        playing.new_game();
        playing.play("44");
        let mut stored = playing.device.state().values.clone();
        let mut deleting = playing.beside("");
        delete(&mut deleting, name);
        // The other tab's writes land after the deletion.
        stored.retain(|key, _| !key.ends_with("person"));
        playing.device.state().values.extend(stored);
        playing.tap(4);
        playing.send(DeviceEvent::Refresh);
        assert!(playing.alert(AlertKind::Reply).unwrap().starts_with(&format!("{name} has been deleted.")));
        assert_eq!((playing.beside("").players().len(), playing.wins()), (2, 0));
        assert!(playing.device.keys("").iter().all(|key| !key.contains("batch.")));
    }
}

#[test]
fn a_damaged_name_loses_nothing_else() {
    let mut tab = Tab::of_family(1, &["Ann", "Mia"]);
    tab.switch_to("Mia");
    tab.win();
    tab.device.put(&format!("player-{}.person", tab.key_prefix_of("Mia").0), "{");
    tab.reload();
    assert_eq!((&*tab.player(), tab.wins()), ("Player 2", 1));
    assert!(tab.alert(AlertKind::Damage).unwrap().contains("name could not be read"));
}

#[test]
fn what_storage_refuses_outlives_a_switch_and_is_saved_later() {
    let mut tab = Tab::of_family(1, &["Ann", "Mia"]);
    tab.device.fill_up();
    tab.win();
    tab.switch_to("Mia");
    add(&mut tab, "Leo");
    assert!(tab.alert(AlertKind::Reply).unwrap().contains("blocked or full"));
    tab.device.recover();
    tab.send(DeviceEvent::Refresh);
    let later = Tab::open(&tab.device);
    assert_eq!((tab.wins(), &*later.player(), later.wins(), later.players().len()), (0, "Ann", 1, 2));
}

#[test]
fn a_tab_that_cannot_tell_whose_it_is_says_that_nothing_is_saved() {
    let device = Device::numbered(1);
    device.state().refuses_reads = true;
    let tab = Tab::open(&device);
    assert!(tab.players() == ["Player 1"] && tab.alert(AlertKind::Unsaved).is_some());
}

#[test]
fn names_that_look_alike_are_one_name() {
    for (name, lookalike) in [
        ("Zo\u{eb}", "Zoe\u{308}"),
        ("Zoe\u{308}", "ZO\u{cb}"),
        ("Zo\u{eb}", "Zo\u{200b}\u{eb}"),
        ("Zo\u{eb}", "Z\u{ad}oe\u{34f}\u{308}\u{2060}"),
        ("Vi\u{1ec7}t", "Vie\u{302}\u{323}t"),
        ("\u{d55c}", "\u{1112}\u{1161}\u{11ab}"),
        ("Ann Lee", "Ann\u{3164}Lee\u{2800}"),
        ("Ann Lee", "Ann \u{200b} Lee"),
        ("\u{2764}", "\u{2764}\u{fe0f}"),
        ("👩\u{200d}🚀", "👩🚀"),
        ("علی\u{200c}رضا", "علیرضا"),
    ] {
        let mut tab = Tab::of_family(1, &[name]);
        add(&mut tab, lookalike);
        assert_eq!(tab.players(), [name], "{lookalike:?}");
        assert!(tab.alert(AlertKind::Name).unwrap().starts_with("There is already a player called"));
    }
}

#[test]
fn an_accent_or_a_space_makes_another_name() {
    let (mut tab, names) = (Tab::of_family(1, &["Zoe"]), ["Zoe", "Zoë", "Zoé", "Zo e"]);
    for name in &names[1..] {
        add(&mut tab, name);
    }
    assert_eq!(tab.players(), names);
}

#[test]
fn a_name_that_shows_nothing_is_refused() {
    let mut tab = Tab::of_family(1, &["Ann"]);
    for blank in [
        "\u{3164}",
        "\u{ffa0}",
        "\u{115f}\u{1160}",
        "\u{2800}",
        "\u{fe0f}",
        "\u{e0041}",
        "\u{2060} \u{200d}\u{ad}\u{3164}",
    ] {
        add(&mut tab, blank);
        assert_eq!(tab.alert(AlertKind::Name), Some("Type a name first."), "{blank:?}");
        tab.send(PlayersAction::Rename(blank.into()));
        assert_eq!(tab.alert(AlertKind::NewName), Some("Type a name first."), "{blank:?}");
    }
    assert_eq!(tab.players(), ["Ann"]);
}

#[test]
fn a_name_keeps_the_unseen_characters_that_shape_it_and_loses_its_blank_ends() {
    let flag_of_wales = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
    let mut tab = Tab::new();
    for name in ["Mia \u{2764}\u{fe0f}", "🏃\u{200d}\u{2640}\u{fe0f}", flag_of_wales, "علی\u{200c}رضا"]
    {
        add(&mut tab, &format!("\u{3164}\u{200d}{name}\u{200b}\u{2800}"));
        tab.reload();
        assert_eq!(tab.player(), name);
    }
}
