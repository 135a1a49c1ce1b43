//! A fair start, and resigning.

use four_engine::fair_starts;

use super::{browser, exchange, games, notice, opened, play_on, press, shown, tallies};
use crate::app::tests::harness::Tab;
use crate::machine::action::Action;
use crate::model::game::lineup::Colour;
use crate::screens::friend::FriendAction;

fn resign_and_send(tabs: &mut [Tab; 2], loser: usize) {
    tabs[loser].resign();
    let link = tabs[loser].send_link();
    tabs[1 - loser].visit(&link);
}

#[test]
fn a_fair_start_is_played_from_both_sides_and_then_both_friends_draw_the_same_new_one() {
    let mut tabs = [opened(1, "#/friend"), browser(2)];
    press(&mut tabs[0], "Fair start");
    let start = tabs[0].moves().to_owned();
    assert!(fair_starts().any(|fair| fair.to_string() == start));
    tabs[0].tap(4);
    tabs[0].send(FriendAction::TakeBack);
    tabs[0].send(FriendAction::TakeBack);
    assert_eq!((tabs[0].moves(), games(&tabs[0]).len()), (&*start, 0));

    let mut starts = Vec::new();
    for round in 0..5 {
        let starter = round % 2;
        starts.push(tabs[starter].moves().to_owned());
        assert_eq!(tabs[starter].app().state.board_view.board.mover, Colour::ALL[starter]);
        play_on(&mut tabs, starter, "47");
        resign_and_send(&mut tabs, 0);
        tabs.iter_mut().for_each(|tab| press(tab, "Rematch"));
        assert_eq!(tabs[0].moves(), tabs[1].moves());
    }
    assert!(starts[0] == start && starts[1] == start && starts[2] == starts[3], "{starts:?}");
    assert!(starts[2] != start || starts[4] != start, "{starts:?}");
}

#[test]
fn review_and_analyse_get_the_start_and_the_colours_of_a_rematch() {
    let mut tabs = [opened(1, "#/friend"), browser(2)];
    press(&mut tabs[0], "Fair start");
    for starter in [0, 1] {
        if starter == 1 {
            press(&mut tabs[1], "Rematch");
        }
        play_on(&mut tabs, starter, "47");
        resign_and_send(&mut tabs, 1);
    }
    let [ann, _] = &mut tabs;
    let discs = ann.app().state.board_view.board.discs;
    press(ann, "Review");
    ann.think();
    assert!(ann.address().contains("&start=4") && ann.coach().starts_with("Yellow resigned."));
    assert_eq!(ann.status(), "You win · review");
    ann.send(Action::Analyse);
    assert_eq!((ann.screen_name(), ann.app().state.board_view.board.discs), ("analyse", discs));
}

#[test]
fn either_friend_can_resign_and_take_it_back_until_it_is_sent() {
    for loser in [0, 1] {
        let (mut tabs, _) = exchange("44");
        let before = tabs[loser].status().to_owned();
        tabs[loser].resign();
        tabs[loser].reload();
        assert_eq!(
            (tabs[loser].status(), opened(3, tabs[loser].address()).status()),
            ("You lose", "You lose")
        );
        assert!(tabs[loser].share().text.contains("I resign") && tallies(&tabs[loser]).is_empty());
        press(&mut tabs[loser], "Undo");
        assert_eq!((tabs[loser].moves(), tabs[loser].status()), ("44", &*before));

        resign_and_send(&mut tabs, loser);
        let winner = &tabs[1 - loser];
        assert_eq!((winner.status(), notice(winner)), ("You win", ""));
        assert!(winner.coach().starts_with(["Blue resigned.", "Yellow resigned."][loser]));
        assert_eq!(tallies(winner), ["Friend, by link: you won 1, lost 0, drew 0"]);
        assert_eq!(tallies(&tabs[loser]), ["Friend, by link: you won 0, lost 1, drew 0"]);
    }
}

#[test]
fn an_invitation_cannot_be_resigned() {
    for mut tab in exchange("4").0 {
        tab.resign();
        assert_eq!(shown(&tab).ending(), None);
    }
}

#[test]
fn both_agree_on_a_resignation_that_crosses_a_move_or_another_resignation() {
    let moves: fn(&mut Tab) = |tab| tab.tap(5);
    for (act, sends, endings) in [
        (moves, true, ["You win", "You lose"]),
        (moves, false, ["You win", "You lose"]),
        (Tab::resign, true, ["Draw", "Draw"]),
    ] {
        let ([mut ann, mut ben], _) = exchange("44");
        act(&mut ann);
        ben.resign();
        let resignation = ben.send_link();
        if sends {
            ben.visit(&ann.send_link());
        }
        ann.visit(&resignation);
        assert_eq!([ann.status(), ben.status()], endings);
        assert_eq!((games(&ann), notice(&ann)), (games(&ben), ""));
        assert_eq!(tallies(&ann)[0].ends_with("drew 1"), tallies(&ben)[0].ends_with("drew 1"));
    }
}
