//! Resign, and Confirm my moves.

use crate::app::tests::harness::{Device, Tab};
use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;
use crate::screens::play::PlayAction;

fn held(tab: &Tab) -> Option<String> {
    tab.app().state.board_view.board.held.map(|cell| cell.to_string())
}

fn confirming(fragment: &str) -> Tab {
    let mut tab = Tab::new();
    tab.choose(Choice::ConfirmMoves(true));
    tab.beside(fragment)
}

#[test]
fn resigning_takes_a_yes_and_is_a_rated_loss_everywhere() {
    let mut tab = Tab::started();
    tab.play("44");
    let file = tab.export();
    tab.send(Action::Resign);
    tab.send(Action::AskToResign);
    assert_eq!((tab.status(), tab.coach()), ("Your turn", "Do you want to give up and lose this game?"));
    tab.send(Action::Decline);
    tab.send(Action::Resign);
    assert_eq!(tab.status(), "Your turn");

    tab.resign();
    tab.reload();
    tab.tap(1);
    assert!(tab.coach().starts_with("You resigned.") && GameRating::of(&tab.profile().facts).current() < 500);
    let mut elsewhere = Tab::open(&Device::numbered(2));
    elsewhere.import(file);
    elsewhere.back_to_my_game();
    elsewhere.import(tab.export());
    for tab in [&tab, &tab.beside(""), &elsewhere] {
        assert_eq!(
            (tab.moves(), tab.status(), tab.profile().facts.games().count()),
            ("44", "Computer wins", 1)
        );
    }
}

#[test]
fn a_resignation_that_is_undone_still_counts_for_the_rating() {
    let mut tab = Tab::started();
    tab.play("12");
    tab.resign();
    let rating = GameRating::of(&tab.profile().facts).current();
    tab.send(PlayAction::Undo);
    tab.play("12121");
    assert_eq!(
        (tab.status(), tab.wins(), GameRating::of(&tab.profile().facts).current()),
        ("You win", 1, rating)
    );
}

#[test]
fn a_yes_does_not_resign_a_game_that_another_tab_has_changed() {
    let mut tab = Tab::started();
    tab.play("44");
    tab.send(Action::AskToResign);
    tab.beside("").play("55");
    tab.send(Action::Resign);
    assert_eq!((tab.moves(), tab.status()), ("4455", "Your turn"));
}

#[test]
fn the_first_tap_shows_the_disc_and_the_second_drops_it() {
    for fragment in ["", "#players=2", "#/friend"] {
        let mut tab = confirming(fragment);
        tab.tap(3);
        tab.tap(4);
        tab.send(DeviceEvent::Refresh);
        assert_eq!((tab.moves(), held(&tab).as_deref()), ("", Some("d1")), "{fragment}");
        assert_eq!(tab.speech(), "Column 4. Press again to drop.");
        assert!(tab.app().state.board_view.awaits_second_tap());
        tab.tap(4);
        assert_eq!((tab.moves(), held(&tab)), ("4", None));
    }
}

#[test]
fn a_puzzle_waits_for_the_second_tap_and_analysis_does_not() {
    let mut puzzle = confirming("#/puzzles");
    puzzle.tap(puzzle.best_and_worst().unwrap().1);
    assert!(puzzle.status() == "Your turn" && held(&puzzle).is_some());
    let mut analysis = confirming("#/analyse");
    analysis.tap(4);
    assert_eq!(analysis.moves(), "4");
}

#[test]
fn a_tap_while_the_computer_thinks_or_on_a_board_that_has_changed_confirms_nothing() {
    let mut tab = confirming("");
    tab.play("44");
    tab.tap(5);
    tab.play("1");
    assert_eq!((tab.moves(), held(&tab)), ("41", None));
    tab.tap(5);
    tab.beside("").play("331");
    tab.tap(5);
    assert_eq!((tab.moves(), held(&tab).as_deref()), ("4131", Some("e1")));
}
