//! On which side a player is, and which player of a device a link is for.

use four_engine::Side;

use super::{browser, exchange, games, notice, opened, play_on, press, shown, tallies};
use crate::app::tests::harness::Tab;
use crate::machine::request::StorageRequest;
use crate::model::game::lineup::{Colour, Who};

#[test]
fn the_players_own_link_does_not_let_them_move_for_the_friend() {
    let ([ann, _], links) = exchange("445");
    let mut tab = ann.beside(&links[2]);
    assert!(notice(&tab).starts_with("That is your own link"));
    tab.tap(1);
    assert_eq!((tab.moves(), tab.status()), ("445", "Their turn"));
}

#[test]
fn a_chat_apps_browser_that_first_saw_the_players_own_link_still_takes_the_reply() {
    let (_, links) = exchange("4453");
    let mut chat = browser(3);
    for link in &links[2..] {
        chat.visit(link);
    }
    assert_eq!(
        (chat.status(), chat.app().state.board_view.board.lineup.who(Side::First)),
        ("Your turn", Who::You)
    );
}

#[test]
fn a_disc_dropped_on_ones_own_link_in_a_new_browser_settles_nothing() {
    for (moves, undoes) in [("44", true), ("4453", true), ("4453", false)] {
        let (_, links) = exchange(moves);
        let [.., own, reply] = &links[..] else { unreachable!() };
        let mut new = opened(3, own);
        new.tap(1);
        if undoes {
            press(&mut new, "Undo");
        }
        new.visit(reply);
        assert_eq!(
            (new.moves(), new.status(), notice(&new), shown(&new).colour),
            (moves, "Your turn", "", Colour::Blue)
        );
        assert!(!shown(&new).is_disputed);
    }
}

#[test]
fn one_tap_corrects_the_side_at_any_time_and_a_file_carries_the_correction() {
    for sends in [false, true] {
        let (_, links) = exchange("4453");
        let mut new = opened(3, &links[2]);
        new.tap(1);
        if sends {
            new.send_link();
        }
        let mut other_device = browser(4);
        other_device.import(new.export());
        press(&mut new, "I am Blue");
        assert_eq!(
            (new.moves(), new.status()),
            if sends { ("4451", "Your turn") } else { ("445", "Their turn") }
        );
        new.import(other_device.export());
        other_device.import(new.export());
        for tab in [&mut new, &mut other_device] {
            tab.visit(&links[3]);
            assert_eq!((tab.moves(), tab.status()), ("4453", "Your turn"));
        }
    }
}

#[test]
fn a_move_that_was_sent_after_an_import_keeps_its_side_when_that_is_undone() {
    for (moves, status, scores) in [("23", "Their turn", 0), ("232325", "You win", 1)] {
        let ([mut ann, _], links) = exchange(moves);
        let mut new = browser(3);
        new.import(ann.export());
        new.visit(links.last().unwrap());
        new.tap(2);
        new.send_link();
        new.request(StorageRequest::UndoImport);
        assert_eq!((new.status(), shown(&new).colour, tallies(&new).len()), (status, Colour::Blue, scores));
    }
}

#[test]
fn a_friend_who_is_sent_the_pages_address_takes_the_other_side_with_one_tap() {
    let ([mut ann, _], _) = exchange("");
    ann.tap(4);
    let mut ben = opened(3, ann.address());
    press(&mut ben, "I am Yellow");
    ben.tap(5);
    ann.visit(&ben.send_link());
    assert_eq!((ann.status(), games(&ann)), ("Your turn", vec!["45".to_owned()]));
    ann.tap(6);
    ben.visit(ann.address());
    assert_eq!((ben.moves(), ben.status(), notice(&ben)), ("456", "Your turn", ""));
}

#[test]
fn an_ending_in_a_new_browser_names_the_colour_that_won_until_a_side_is_known() {
    let (_, links) = exchange("1212121");
    for (side, status, tally) in
        [("I am Blue", "You win", "won 1, lost 0"), ("I am Yellow", "You lose", "won 0, lost 1")]
    {
        let mut new = opened(3, &links[6]);
        new.reload();
        assert_eq!((new.status(), tallies(&new).len()), ("Blue wins", 0));
        press(&mut new, side);
        assert_eq!(
            (new.status(), tallies(&new)),
            (status, vec![format!("Friend, by link: you {tally}, drew 0")])
        );
    }
}

#[test]
fn a_reply_goes_to_the_player_whose_game_it_is() {
    let mut family = Tab::of_family(1, &["Ann", "Mia"]);
    family.switch_to("Mia");
    family.visit("#/friend");
    family.tap(4);
    let mut friend = opened(2, &family.send_link());
    friend.tap(5);
    family.switch_to("Ann");
    family.visit(&friend.send_link());
    assert_eq!((&*family.player(), family.moves(), family.status()), ("Mia", "45", "Your turn"));
    assert_eq!(notice(&family), "This game is Mia’s, so Mia is playing now.");
    family.switch_to("Ann");
    assert!(games(&family).is_empty());
}

#[test]
fn a_link_that_nobody_here_knows_asks_whose_it_is() {
    let (_, links) = exchange("445");
    for link in [&links[0], &links[2]] {
        let mut family = Tab::of_family(3, &["Ann", "Mia"]);
        family.visit(link);
        family.tap(1);
        family.reload();
        assert_eq!((family.coach(), games(&family).len()), ("Who is this link for?", 0));
        press(&mut family, "Mia");
        family.reload();
        assert_eq!((&*family.player(), family.status(), games(&family).len()), ("Mia", "Your turn", 1));
        family.switch_to("Ann");
        assert!(games(&family).is_empty());
    }
}

#[test]
fn two_players_of_one_device_play_each_other_by_link_in_one_tab() {
    let mut tab = Tab::of_family(1, &["Ann", "Mia"]);
    tab.visit("#/friend");
    for (turn, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
        assert_eq!((&*tab.player(), tab.status()), (["Ann", "Mia"][turn % 2], "Your turn"));
        tab.tap(column);
        let link = tab.send_link();
        tab.visit(&link);
        if turn == 0 {
            press(&mut tab, "Mia");
        }
    }
    assert_eq!((&*tab.player(), tab.status()), ("Mia", "You lose"));
}

#[test]
fn the_score_of_a_series_reaches_a_browser_that_has_seen_none_of_it() {
    let (mut tabs, _) = exchange("1212121");
    for (starter, moves) in [(1, "12121272"), (0, "12121272"), (1, "44")] {
        press(&mut tabs[starter], "Rematch");
        play_on(&mut tabs, starter, moves);
    }
    let mut new = opened(3, tabs[1].address());
    new.tap(4);
    new.send_link();
    assert_eq!([tallies(&new), tallies(&tabs[1])], [["Friend, by link: you won 1, lost 2, drew 0"]; 2]);
}

#[test]
fn a_game_that_was_finished_in_another_browser_is_over_once_its_result_arrives() {
    let (mut tabs, _) = exchange("12");
    let mut left_behind = opened(3, tabs[1].address());
    let first_game = shown(&left_behind).route().fragment();
    play_on(&mut tabs, 0, "12121");
    press(&mut tabs[1], "Rematch");
    let links = play_on(&mut tabs, 1, "4455");
    left_behind.visit(&links[3]);
    left_behind.visit(&first_game);
    left_behind.reload();
    assert_eq!((left_behind.moves(), left_behind.status()), ("12", "You lose"));
    assert!(left_behind.coach().starts_with("This game was finished in another browser"));
}
