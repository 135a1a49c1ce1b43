//! The offers to install the game and to bring a record in.

use crate::app::tests::harness::{Tab, after};
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;

fn is_offered(kind: AlertKind, tab: &Tab) -> bool {
    tab.alert(kind).is_some()
}

#[test]
fn a_browser_that_erases_storage_says_so_once_between_games_to_a_player_with_something_to_lose() {
    let mut tab = after(1, 0, 1);
    tab.send(DeviceEvent::ErasesStorage);
    tab.new_game();
    tab.play("121212");
    assert!(!is_offered(AlertKind::Erasable, &tab));
    tab.play("1");
    assert!(is_offered(AlertKind::Erasable, &tab));
    tab.reload();
    tab.send(DeviceEvent::ErasesStorage);
    tab.win();
    assert!(!is_offered(AlertKind::Erasable, &tab));
    assert!(!is_offered(AlertKind::Erasable, &after(2, 5, 0)));
}

#[test]
fn an_installed_game_offers_to_bring_a_record_in_while_it_is_empty() {
    for (tab, is_installed, expected) in
        [(Tab::new(), true, true), (Tab::new(), false, false), (after(1, 1, 0), true, false)]
    {
        let mut tab = if is_installed { tab.installed() } else { tab };
        tab.send(DeviceEvent::Refresh);
        assert_eq!(is_offered(AlertKind::RecordElsewhere, &tab), expected);
        tab.tap(4);
        assert!(!is_offered(AlertKind::RecordElsewhere, &tab));
    }
}
