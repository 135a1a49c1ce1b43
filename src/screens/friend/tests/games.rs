//! A game by link from its first move to its rematch, with links that come late or contradict each other.

use four_engine::Side;

use super::{exchange, games, notice, play_on, press, shown, tallies, with_moves};
use crate::app::tests::harness::{DRAWN, Tab};
use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::model::game::lineup::Who;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;
use crate::screens::friend::buttons::tools;
use crate::screens::friend::view::score;
use crate::screens::friend::{FriendAction, FriendListAction};
use crate::screens::review::ReviewAction;

fn copy_link(tab: &mut Tab) {
    let link = tab.share().fragment;
    tab.send(Action::Copied(format!("https://game.example/{link}")));
}

#[test]
fn a_whole_game_is_played_by_links_and_stays_apart_from_wins_and_rating() {
    let ([ann, ben], _) = exchange("1212121");
    assert_eq!([ann.status(), ben.status()], ["You win", "You lose"]);
    assert_eq!(tallies(&ann), ["Friend, by link: you won 1, lost 0, drew 0"]);
    assert_eq!(tallies(&ben), ["Friend, by link: you won 0, lost 1, drew 0"]);
    for tab in [ann, ben] {
        assert_eq!(
            (tab.wins(), GameRating::of(&tab.profile().facts).history.len(), notice(&tab)),
            (0, 1, "")
        );
    }
    assert!(exchange(DRAWN).0.iter().all(|tab| tab.status() == "Draw"));
}

#[test]
fn an_old_link_takes_no_move_back_even_after_the_game_was_deleted() {
    let ([_, mut ben], links) = exchange("44536");
    for deletes in [false, true] {
        if deletes {
            let id = shown(&ben).id();
            ben.visit("#/friends");
            ben.send(FriendListAction::Delete(id));
            assert!(games(&ben).is_empty());
        }
        ben.visit(&links[0]);
        assert_eq!((ben.moves(), ben.status()), ("44536", "Your turn"));
        assert!(notice(&ben).starts_with("That is an older link"));
    }
}

#[test]
fn a_link_that_contradicts_the_known_moves_says_so_and_keeps_both() {
    let ([mut ann, _], links) = exchange("4453");
    ann.tap(1);
    ann.visit(&with_moves(&links[3], "4457"));
    assert!(notice(&ann).starts_with("This link does not match"));
    assert!(ann.coach().contains("two versions"));
    assert_eq!(games(&ann), ["4457", "44531"]);

    let id = shown(&ann).id();
    ann.visit("#/friends");
    ann.send(FriendListAction::Delete(id));
    assert_eq!(games(&ann), ["44531"]);
    ann.send(FriendListAction::UndoDelete);
    assert_eq!(games(&ann).len(), 2);
}

#[test]
fn a_game_that_has_ended_in_two_ways_counts_once() {
    let ([_, mut ben], links) = exchange("1212121");
    ben.visit(&with_moves(&links[6], "1212131"));
    assert_eq!(
        (games(&ben).len(), &tallies(&ben)[..]),
        (2, &["Friend, by link: you won 0, lost 1, drew 0".to_owned()][..])
    );
}

#[test]
fn a_link_with_a_move_that_the_player_did_not_make_here_says_so() {
    let ([mut ann, _], links) = exchange("44");
    ann.visit(&with_moves(&links[1], "4411"));
    assert!(notice(&ann).contains("not made in this browser"));
    assert_eq!((ann.moves(), ann.status()), ("4411", "Your turn"));
}

#[test]
fn a_move_can_be_taken_back_until_it_is_sent_or_copied() {
    let sendings: [fn(&mut Tab); 2] = [|tab| drop(tab.send_link()), copy_link];
    for (before, send) in ["", "44"].into_iter().zip(sendings) {
        let ([mut ann, _], _) = exchange(before);
        ann.tap(1);
        // A share sheet that is closed again reports nothing, and part of a link is no use.
        let link = ann.share().fragment;
        ann.send(Action::Copied(link[..link.len() - 1].into()));
        ann.reload();
        assert_eq!(ann.status(), "Send your move");
        ann.send(FriendAction::TakeBack);
        ann.send(FriendAction::TakeBack);
        assert_eq!((ann.moves(), ann.status()), (before, "Your turn"));
        ann.tap(2);
        send(&mut ann);
        ann.send(FriendAction::TakeBack);
        assert_eq!(games(&ann), [format!("{before}2")]);
    }
}

#[test]
fn two_tabs_follow_each_other_and_make_one_move() {
    let ([mut ann, _], links) = exchange("44");
    let mut other = ann.beside(&links[1]);
    ann.tap(1);
    other.tap(2);
    assert_eq!((other.moves(), &games(&other)[..]), ("441", &["441".to_owned()][..]));
    other.send(FriendAction::TakeBack);
    ann.send(DeviceEvent::Refresh);
    assert_eq!((ann.moves(), ann.status()), ("44", "Your turn"));
}

#[test]
fn in_a_rematch_the_other_side_starts_whoever_offers_it() {
    for offering in [&[0][..], &[1], &[0, 1]] {
        let (mut tabs, _) = exchange("1212121");
        for &index in offering {
            press(&mut tabs[index], "Rematch");
        }
        if offering.contains(&0) {
            tabs[0].tap(4);
            assert_eq!((tabs[0].moves(), tabs[0].status()), ("", "Send your move"));
            let invitation = tabs[0].send_link();
            tabs[1].visit(&invitation);
        }
        play_on(&mut tabs, 1, "1212121");
        assert_eq!((tabs[1].status(), games(&tabs[0]).len()), ("You win", 2));
        let score =
            score(shown(&tabs[0]), &tabs[0].app().state).into_iter().map(|side| (side.name, side.wins));
        assert_eq!(Vec::from_iter(score), [("You".into(), 1), ("Friend".into(), 1)]);
    }
}

#[test]
fn both_can_review_the_game_as_themselves_and_come_back() {
    for (mut tab, side) in exchange("1212121").0.into_iter().zip(Side::ALL) {
        press(&mut tab, "Review");
        tab.send(ReviewAction::Close);
        assert_eq!(tab.screen_name(), "friend");
        press(&mut tab, "Review");
        tab.reload();
        assert_eq!(
            (tab.screen_name(), tab.app().state.board_view.board.lineup.who(side)),
            ("review", Who::You)
        );
    }
}

#[test]
fn a_game_under_way_has_no_hint_verdict_threat_or_review() {
    let ([mut ann, _], _) = exchange("4455");
    ann.choose(Choice::Verdicts(true));
    ann.choose(Choice::Threats(true));
    ann.send(Action::Hint);
    let view = &ann.app().state.board_view;
    assert_eq!(
        (&ann.job, view.board.labels, view.board.markup.star, view.threats.len()),
        (&None, [None; 7], None, 0)
    );
    let labels: Vec<String> =
        tools(ann.machine(), &ann.app().state).into_iter().map(|tool| tool.look.text).collect();
    assert_eq!(labels, ["Send link", "Undo", "Games"]);
}

#[test]
fn reset_wipes_the_finished_games_and_a_file_brings_them_back() {
    let (mut tabs, _) = exchange("1212121");
    press(&mut tabs[1], "Rematch");
    play_on(&mut tabs, 1, "44");
    let [ann, _] = &mut tabs;
    let file = ann.export();
    ann.reset();
    ann.reload();
    assert_eq!((games(ann), ann.status()), (vec!["44".to_owned()], "Their turn"));
    assert!(ann.import(file).contains("Games by link that are new or further on: 1."));
    assert_eq!(tallies(ann).len(), 1);
}

#[test]
fn a_loser_sees_the_end_before_a_rematch_that_was_offered_without_sending_it() {
    let ([mut ann, mut ben], _) = exchange("121212");
    ann.tap(1);
    press(&mut ann, "Rematch");
    ben.visit(&ann.send_link());
    ben.reload();
    assert_eq!((ben.moves(), ben.status()), ("1212121", "You lose"));
    assert_eq!(ben.coach(), "Your friend wants a rematch, so press Rematch to play it.");
    assert_eq!(tallies(&ben), ["Friend, by link: you won 0, lost 1, drew 0"]);
    assert_eq!(tallies(&ann), ["Friend, by link: you won 1, lost 0, drew 0"]);
    press(&mut ben, "Rematch");
    assert_eq!((ben.moves(), ben.status(), games(&ben).len()), ("", "Your turn", 2));
}

#[test]
fn deleting_a_finished_game_leaves_the_tally() {
    for mut tab in exchange("1212121").0 {
        let (id, before) = (shown(&tab).id(), tallies(&tab));
        tab.visit("#/friends");
        tab.send(FriendListAction::Delete(id));
        tab.reload();
        assert_eq!((games(&tab).len(), before.len(), tallies(&tab)), (0, 1, before));
    }
}
