//! Export, Import and Reset where several people share the device.

use crate::app::tests::harness::{Device, Tab, after};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::machine::request::StorageRequest;
use crate::screens::record::RecordAction;
use crate::screens::record::RecordPage;
use crate::screens::record::file::offers;
use crate::screens::record::people::pairs;

/// Ann has one win, Ben two and Mia three.
fn family(device: u64) -> Tab {
    let mut tab = Tab::of_family(device, &["Ann", "Ben", "Mia"]);
    for (name, wins) in [("Mia", 3), ("Ben", 2), ("Ann", 1)] {
        tab.switch_to(name);
        (0..wins).for_each(|_| tab.win());
    }
    tab.visit("#/record");
    tab
}

pub(super) fn wins(tab: &Tab) -> String {
    let mut other = tab.beside("");
    let of_player = |name: String| {
        other.switch_to(&name);
        format!("{name} {}", other.wins())
    };
    tab.players().into_iter().map(of_player).collect::<Vec<_>>().join(", ")
}

pub(super) fn answer(tab: &mut Tab, label: &str) {
    let button = offers(tab.machine(), &tab.app().state).into_iter().find(|button| button.look.text == label);
    tab.send(button.expect("no such answer").action);
}

#[test]
fn a_whole_family_moves_to_a_new_device_with_no_question() {
    let file = family(1).export_all();
    let mut new = Tab::open(&Device::numbered(2));
    assert_eq!(
        new.import(&file).lines().last(),
        Some("Mia: Record imported, with 3 new games. Game rating: 500 → 1407.")
    );
    assert_eq!(new.import(&file).matches("here already").count(), 3);
    assert_eq!(wins(&new), "Ann 1, Ben 2, Mia 3");
}

#[test]
fn one_players_file_finds_them_by_name_or_after_a_change_of_name() {
    let mut there = family(1);
    there.switch_to("Mia");
    let mut here = Tab::of_family(2, &["Leo", "mia"]);
    assert_eq!(
        here.import(there.export()),
        "mia: Record imported, with 3 new games. Game rating: 500 → 1407."
    );
    there.request(StorageRequest::Rename("Amelia".into()));
    there.win();
    here.import(there.export());
    assert_eq!((&*here.player(), &*wins(&here)), ("Leo", "Leo 0, mia 4"));
}

#[test]
fn it_asks_whose_a_file_with_no_name_is_and_stores_nothing_until_then() {
    let first_version = include_str!("../../../../tests/fixtures/v1/export.json");
    for file in [after(7, 4, 0).export(), first_version.into()] {
        let mut alone = Tab::new();
        alone.import(&file);
        let count = alone.wins();
        for (label, expected) in [
            ("Do not import it", "Ann 1, Ben 2, Mia 3".into()),
            ("Ben", format!("Ann 1, Ben {}, Mia 3", 2 + count)),
            ("A new player", format!("Ann 1, Ben 2, Mia 3, Player 4 {count}")),
        ] {
            let mut tab = family(1);
            assert!(tab.import(&file).starts_with("Whose is this record? Its games: "));
            assert_eq!(wins(&tab), "Ann 1, Ben 2, Mia 3");
            answer(&mut tab, label);
            assert_eq!(wins(&tab), expected);
        }
    }
}

#[test]
fn two_records_of_a_file_never_go_to_one_player() {
    let (file, mut here) = (family(1).export_all(), after(2, 5, 0));
    here.visit("#/record");
    assert_eq!(here.import(file), "The file has a record for Ann. Who is that here? Its games: 1, wins: 1.");
    answer(&mut here, "A new player");
    answer(&mut here, "Player 1");
    assert_eq!(wins(&here), "Ben 7, Ann 1, Mia 3");
}

#[test]
fn a_record_with_no_name_among_several_goes_by_its_number() {
    let mut there = after(7, 2, 0);
    there.request(StorageRequest::AddPlayer("Tom".into()));
    let question = family(1).import(there.export_all());
    assert_eq!(question, "The file has a record for Player 1. Who is that here? Its games: 2, wins: 2.");
}

#[test]
fn a_deleted_first_player_comes_back_from_a_file_only_after_a_question() {
    let mut tab = after(1, 2, 0);
    tab.request(StorageRequest::AddPlayer("Mia".into()));
    tab.switch_to("Player 1");
    let file = tab.export_all();
    tab.request(StorageRequest::DeletePlayer);
    tab.visit("#/record");
    assert!(tab.import(file).contains("That player was deleted on this device."));
    answer(&mut tab, "A new player");
    assert_eq!(wins(&tab), "Mia 0, Player 1 2");
}

#[test]
fn a_faulty_player_in_a_file_stops_all_of_it() {
    let file = family(1).export_all();
    for (faulty, cause) in [
        (file.replace("Mia", &"m".repeat(21)), "a name of more than 20 characters"),
        (r#"{"version":3,"app":"four-in-a-row","players":[]}"#.into(), "It is damaged."),
        (file[..file.len() - 20].into(), "its end is missing"),
    ] {
        let mut tab = Tab::new();
        assert!(tab.import(faulty).contains(cause), "{cause}");
        assert_eq!(wins(&tab), "Player 1 0");
    }
}

#[test]
fn reset_is_for_one_player_and_offers_what_it_has_wiped() {
    for (name, expected) in [("Ann", "Ann 0, Ben 2, Mia 3"), ("Ben", "Ann 1, Ben 0, Mia 3")] {
        let mut tab = family(1);
        tab.switch_to(name);
        tab.visit("#/record");
        tab.request(StorageRequest::Reset);
        assert_eq!(
            (&*wins(&tab), tab.alert(AlertKind::Record)),
            (expected, Some("Your record has been reset."))
        );
        tab.send(RecordAction::SaveOldRecord);
        let file = tab.downloaded();
        tab.import(file);
        assert_eq!(wins(&tab), "Ann 1, Ben 2, Mia 3");
    }
}

#[test]
fn reset_takes_the_undoing_of_an_import_from_no_other_player() {
    for (name, expected) in [("Ben", Some("Ann 1, Ben 0, Mia 3")), ("Ann", None)] {
        let mut tab = family(1);
        tab.import(after(2, 4, 0).export());
        answer(&mut tab, "Ann");
        tab.switch_to(name);
        tab.request(StorageRequest::Reset);
        tab.switch_to("Mia");
        tab.visit("#/record");
        let can_undo = tab.machine::<RecordPage>().replies.can_undo_import;
        tab.request(StorageRequest::UndoImport);
        assert_eq!(can_undo.then(|| wins(&tab)).as_deref(), expected);
    }
}

#[test]
fn an_import_and_its_undo_show_at_once_in_every_tab_and_leave_one_score_for_a_pair() {
    let mut tab = Tab::at("#/record");
    let mut other = tab.beside("#/record");
    let seen = |tab: &mut Tab| {
        tab.send(DeviceEvent::Refresh);
        (pairs(tab.machine(), &tab.app().state), tab.machine::<RecordPage>().replies.can_undo_import)
    };
    tab.import(include_str!("../../../../tests/fixtures/family-v2/tablet-export.json"));
    let imported = (pairs(tab.machine(), &tab.app().state), true);
    assert_eq!((imported.0.lines().count(), seen(&mut other)), (2, imported));

    tab.visit("#players=2");
    tab.play("1212121");
    tab.visit("#/record");
    tab.request(StorageRequest::UndoImport);
    let undone = ("Ann 1, Ben 0, draws 0".to_owned(), false);
    assert_eq!((pairs(tab.machine(), &tab.app().state), seen(&mut other)), (undone.0.clone(), undone));
}
