//! The Today card.

use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::machine::event::DeviceEvent;
use crate::model::game::knowledge::book_column;
use crate::screens::play::action::PlayAction;
use crate::screens::play::today::tasks;
use crate::screens::play::view::chips;

fn listed(tab: &Tab) -> Vec<String> {
    let words = |task: crate::components::control::Control<PlayAction>| {
        format!("{} {}", task.look.text, task.look.detail.unwrap_or_default())
    };
    tasks(&tab.app().state).into_iter().map(|task| words(task).trim_end().to_owned()).collect()
}

#[test]
fn it_is_for_a_returning_player_between_games_and_ticks_off_the_day() {
    let mut tab = Tab::at("#level=match");
    assert_eq!(listed(&tab), [""; 0]);
    tab.lose();
    assert_eq!(listed(&tab), ["Openings New opening", "Today’s puzzle", "Play an even match Done"]);

    tab.visit("#/openings/detour-1");
    for _ in 0..2 {
        tab.tap(book_column(tab.app().state.board_view.game.position()).unwrap().number());
        tab.send(crate::screens::openings::PracticeAction::Next);
    }
    tab.visit("");
    assert_eq!(listed(&tab)[0], "Openings Done");

    tab.device.state().millis += DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
    assert_eq!((&*listed(&tab)[0], &*listed(&tab)[3]), ("Openings To repeat: 1", "Play an even match"));
    tab.new_game();
    tab.play("4");
    assert_eq!(listed(&tab), [""; 0]);
}

#[test]
fn the_mistakes_are_counted_only_when_all_are_known_and_stay_done_after_another_game() {
    let mistakes = |tab: &mut Tab| {
        tab.visit("");
        listed(tab).into_iter().find_map(|task| Some(task.strip_prefix("Your mistakes ")?.to_owned()))
    };
    let search = |tab: &mut Tab| {
        tab.visit("#/puzzles/mistakes");
        tab.think();
    };
    let mut tab = Tab::started();
    tab.play("41414171");
    assert_eq!(mistakes(&mut tab), None);
    tab.device.state().millis += DAY_MILLIS;
    assert_eq!(mistakes(&mut tab).unwrap(), "From your latest games");
    search(&mut tab);
    assert_eq!(mistakes(&mut tab).unwrap(), "To repeat: 1");
    tab.win();
    assert_eq!(mistakes(&mut tab).unwrap(), "From your latest games");

    search(&mut tab);
    while tab.status() != "All done" {
        tab.solve();
        tab.send(crate::screens::puzzles::PuzzleAction::Next);
    }
    assert_eq!(mistakes(&mut tab).unwrap(), "Done");
    tab.win();
    assert_eq!(mistakes(&mut tab).unwrap(), "Done");
}

#[test]
fn what_was_said_of_yesterdays_game_makes_way_for_it() {
    let mut tab = Tab::new();
    tab.lose();
    tab.reload();
    assert_ne!(tab.coach(), "");
    tab.device.state().millis += DAY_MILLIS;
    tab.reload();
    assert_eq!((tab.status(), tab.coach()), ("Computer wins", ""));
}

#[test]
fn the_games_that_wait_for_the_player_are_one_line_even_during_a_game() {
    let mut tab = Tab::started();
    tab.play("44");
    let first_chip = |tab: &mut Tab| {
        tab.visit("");
        chips(tab.machine(), &tab.app().state).remove(0).look
    };
    for count in 1..=60 {
        let mut friend = Tab::load(&Device::numbered(count), Default::default(), "#/friend");
        friend.tap(4);
        tab.visit(&friend.send_link());
        let chip = first_chip(&mut tab);
        assert_eq!(chip.text, format!("Friends waiting for you: {count}"));
        assert_eq!(chip.href.unwrap() == "#/friends", count > 1);
    }
    tab.new_game();
    assert!(tasks(&tab.app().state).len() <= 5);
}
