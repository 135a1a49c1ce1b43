//! Which buttons stand round the board, and what becomes of a tap.

use four_engine::Level;

use crate::app::tests::harness::{DRAWN, Tab, column};
use crate::machine::action::Action;
use crate::machine::board_view::Mood;
use crate::model::people::preferences::{Choice, Setting};
use crate::screens::play::PlayAction;
use crate::screens::play::buttons::{chips, more, tools};
use crate::screens::play::score_bar::ScoreBarView;

fn in_view(tab: &Tab) -> String {
    let (play, state) = (tab.machine(), &tab.app().state);
    let buttons = [tools(play, state), chips(state)].concat().into_iter().map(|button| button.look.text);
    Vec::from_iter(buttons).join(", ")
}

fn behind_more(tab: &Tab) -> String {
    Vec::from_iter(more(tab.machine(), &tab.app().state).into_iter().map(|button| button.look.text))
        .join(", ")
}

#[test]
fn a_game_has_three_buttons_and_more_and_redo_only_after_an_undo() {
    let mut tab = Tab::started();
    tab.play("4455");
    assert_eq!((&*in_view(&tab), tab.coach()), ("New game, Hint, Undo", ""));
    assert_eq!(behind_more(&tab), "Threats, Review, Analyse this, Share, Resign");
    tab.send(PlayAction::Undo);
    assert_eq!(in_view(&tab), "New game, Hint, Undo, Redo");
}

#[test]
fn a_resigned_game_offers_its_review() {
    let mut tab = Tab::at("#level=easy");
    tab.play("44");
    tab.resign();
    assert_eq!(in_view(&tab), "New game, Review, Undo");
}

#[test]
fn more_stays_open_through_the_reply_and_closes_at_the_players_next_move() {
    let mut tab = Tab::started();
    tab.play("4");
    tab.send(Action::More);
    tab.play("4");
    tab.send(PlayAction::ShowThreats(true));
    assert!(tab.app().state.board_view.shows_more);
    tab.play("5");
    assert!(!tab.app().state.board_view.shows_more);
}

#[test]
fn a_game_ends_with_one_sentence_and_one_button_besides_new_game() {
    let mut tab = Tab::new();
    for (moves, button) in [
        ("12121272", "Even match"),
        ("12121272", "Try again"),
        ("12121272", "Try again"),
        ("1212121", "Try Hard"),
        ("1212121", "Try Hard"),
        (DRAWN, "Review"),
    ] {
        tab.new_game();
        tab.play(moves);
        let (view, bar) = (&tab.app().state.board_view, ScoreBarView::of(tab.machine(), &tab.app().state));
        assert_eq!((in_view(&tab), &*view.coach.note), (format!("New game, {button}, Undo"), ""));
        assert!(
            !view.coach.sentence.is_empty() && bar.rating_label.ends_with(" →") && !bar.rating.is_empty()
        );
    }
}

#[test]
fn only_a_win_over_perfect_without_help_gets_the_crown_and_a_result_to_share() {
    for is_helped in [true, false] {
        let mut tab = Tab::new();
        tab.choose(Choice::Opponent(Level::Perfect.into()));
        tab.play("12");
        if is_helped {
            tab.send(Action::Hint);
        }
        tab.play("12121");
        assert_eq!(tab.app().state.board_view.mood == Mood::Crowned, !is_helped);
        assert_eq!(
            (in_view(&tab).contains("Share"), tab.coach().contains("is yours")),
            (!is_helped, !is_helped)
        );
        assert_eq!(tab.share().text.contains("I beat perfect play"), !is_helped);
        assert_eq!(
            tab.profile().facts.totals().against(Level::Perfect.into()).unaided,
            u32::from(!is_helped)
        );
    }
}

#[test]
fn a_tap_that_cannot_be_taken_is_shown_as_refused_even_once_the_reply_has_come() {
    let refused = |tab: &Tab| tab.app().state.board_view.board.refusal.map(|refusal| refusal.0);
    let mut tab = Tab::started();
    tab.play("1");
    tab.tap(7);
    assert_eq!((tab.moves(), tab.speech()), ("1", "No disc was dropped."));
    tab.play("2");
    assert_eq!(refused(&tab), Some(column(7)));
    tab.play("12121");
    assert_eq!(refused(&tab), None);
    tab.tap(5);
    assert_eq!((tab.status(), refused(&tab)), ("You win", Some(column(5))));
}

#[test]
fn who_starts_names_colours_only_for_two_people() {
    let mut tab = Tab::new();
    for (two_players, labels) in [(false, ["You", "Computer"]), (true, ["Blue", "Yellow"])] {
        tab.choose(Choice::TwoPlayers(two_players));
        assert_eq!(
            [1, 2].map(|place| tab.profile().preferences.label(Setting::Starter.choices()[place])),
            labels
        );
    }
}
