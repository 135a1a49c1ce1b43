//! The Today card.

use crate::app::tests::harness::{DAY_MILLIS, Tab};
use crate::machine::event::DeviceEvent;
use crate::model::game::knowledge::book_column;
use crate::screens::play::action::PlayAction;
use crate::screens::play::today::tasks;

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
fn it_starts_with_the_games_by_link_that_wait_for_the_player() {
    let mut friend = Tab::of_family(1, &["Ben"]);
    friend.visit("#/friend");
    friend.tap(4);
    let mut tab = Tab::at(&friend.send_link());
    let first_task = |tab: &Tab| {
        tasks(&tab.app().state).into_iter().map(|task| (task.look.text, task.look.detail)).next().unwrap()
    };
    assert_eq!(first_task(&tab), ("Ben".into(), Some("Your turn · 1 move".into())));
    tab.tap(4);
    assert_eq!(first_task(&tab).1.unwrap(), "Send your move · 2 moves");
    tab.send_link();
    assert_eq!(first_task(&tab).0, "Openings");
}
