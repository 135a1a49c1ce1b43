//! Help belongs to the game in which it was given, and leaving a lost game does not spare the rating.

use four_engine::Level;

use crate::app::tests::harness::Tab;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::model::people::preferences::Choice;
use crate::model::record::game_rating::GameRating;
use crate::screens::play::PlayAction;
use crate::screens::play::buttons::verdicts_off;
use crate::screens::play::score_bar::ScoreBarView;
use crate::screens::record::RecordAction;

/// The computer has an open three, and it is the player's turn.
const LOST: &str = "141573";
/// The computer is to move, and wins with its third disc from now at the earliest.
const LOST_IN_THREE: &str = "152576566";

fn history(tab: &Tab) -> Vec<u16> {
    GameRating::of(&tab.profile().facts).history.clone()
}

fn even_match(moves: &str) -> Tab {
    let mut tab = Tab::at("#level=match");
    tab.play(moves);
    tab
}

fn marks_threats(tab: &Tab) -> bool {
    !tab.app().state.board_view.threats.is_empty()
}

#[test]
fn threat_marks_in_analyse_or_a_review_never_touch_play() {
    for elsewhere in ["#/analyse/4455", "#/review/1212121"] {
        let mut tab = even_match("12");
        tab.visit(elsewhere);
        tab.choose(Choice::Threats(true));
        tab.visit("");
        assert!(!marks_threats(&tab));
        tab.play("12121");
        tab.win();
        assert_eq!((history(&tab).len(), tab.profile().facts.totals().even_matches.unaided), (3, 2));
    }
}

#[test]
fn threat_marks_stay_with_their_game() {
    let mut tab = even_match("12");
    tab.send(PlayAction::ShowThreats(true));
    tab.reload();
    assert!(marks_threats(&tab));
    tab.new_game();
    tab.play("44");
    assert!(!marks_threats(&tab) && !tab.profile().current_game().unwrap().round.assisted);
    tab.back_to_my_game();
    assert!(marks_threats(&tab));
}

#[test]
fn verdicts_say_so_before_the_first_disc_and_can_be_turned_off_there() {
    for (link, computers_move) in [("#level=classic", ""), ("#first=computer", "7")] {
        let mut tab = Tab::at(link);
        tab.choose(Choice::Verdicts(true));
        for _ in 0..2 {
            assert_eq!(tab.coach(), "Verdicts are on, so this game will not change your rating.");
            tab.new_game();
        }
        tab.play(computers_move);
        tab.press(verdicts_off(&tab.app().state), "Turn verdicts off");
        tab.play("1212121");
        assert_eq!(tab.profile().facts.totals().levels[Level::Classic as usize].unaided, 1);
    }
}

#[test]
fn a_game_that_is_left_undone_or_helped_when_it_is_lost_is_rated_as_a_loss() {
    let escapes: [fn(&mut Tab); 8] = [
        Tab::new_game,
        |tab| tab.send(PlayAction::Undo),
        |tab| tab.send(PlayAction::ShowThreats(true)),
        |tab| tab.choose(Choice::Verdicts(true)),
        |tab| tab.send(Action::Analyse),
        |tab| tab.visit("#moves=44"),
        |tab| tab.send(PlayAction::Pick(None)),
        |tab| {
            tab.visit("#/record");
            tab.send(RecordAction::Discard(tab.profile().current.unwrap()));
        },
    ];
    let lost = history(&even_match("12121272"));
    for escape in escapes {
        for (moves, expected) in [(LOST, &lost[..]), (LOST_IN_THREE, &lost), ("1415", &[500])] {
            let mut tab = even_match(moves);
            escape(&mut tab);
            tab.reload();
            assert_eq!((&history(&tab)[..], tab.profile().facts.games().count()), (expected, 0), "{moves}");
        }
    }
}

#[test]
fn the_player_is_told_and_the_next_opponent_is_weaker() {
    let mut tab = even_match(LOST);
    tab.send(Action::Hint);
    tab.play("1");
    assert!(tab.coach().ends_with("so your rating counts this game as lost."), "{}", tab.coach());
    tab.play("71");
    assert_eq!((tab.status(), history(&tab).len()), ("You win", 2));

    let mut tab = even_match(LOST);
    tab.new_game();
    assert!(tab.alert(AlertKind::Reply).unwrap().contains("counts it as lost"));
    assert!(tab.profile().current_game().unwrap().round.rival.computer().unwrap().rating() < 500);
}

#[test]
fn a_lost_game_that_is_later_finished_without_help_counts_as_it_ends() {
    for (moves, same_as) in [("171", "1212121"), ("26", "12121272")] {
        let mut tab = even_match(LOST);
        tab.new_game();
        tab.back_to_my_game();
        tab.play(moves);
        assert_eq!(history(&tab), history(&even_match(same_as)));
    }
}

#[test]
fn a_rating_is_provisional_until_it_has_settled() {
    let mut tab = Tab::at("#level=match");
    for game in 0..20 {
        if game % 2 == 0 {
            tab.win()
        } else {
            tab.lose()
        }
        if game < 6 || game == 19 {
            assert_eq!(ScoreBarView::of(tab.machine(), &tab.app().state).is_provisional, game < 6, "{game}");
        }
    }
}
