//! A fair start and a helper, for two people at one device.

use four_engine::{Helper, fair_starts};

use super::matches::{STARTER_WINS, seat};
use crate::app::tests::harness::Tab;
use crate::machine::action::Action;
use crate::model::game::lineup::Colour;
use crate::model::game::pairing::Handicap;
use crate::model::people::matches::latest_pairing;
use crate::model::people::pair_scores::PairScore;
use crate::model::record::experience::Experience;
use crate::screens::play::handicap::HandicapView;
use crate::screens::play::score_bar::tally;
use crate::screens::play::{PairingAction, PlayAction};

fn ann_and_ben() -> Tab {
    let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
    seat(&mut tab, ["Ann", "Ben"]);
    tab
}

fn play_to_the_end(tab: &mut Tab) {
    while let Some((column, _)) = tab.app().state.board_view.game.position().children().next() {
        tab.tap(column.number());
    }
}

#[test]
fn each_fair_start_is_played_from_both_sides_and_cannot_be_undone() {
    for wins_needed in [1, 3] {
        let mut tab = ann_and_ben();
        tab.send(PairingAction::Length(wins_needed));
        tab.send(PairingAction::FairStart(true));
        let games = [(); 4].map(|()| {
            let start = (tab.moves().to_owned(), tab.status().to_owned());
            assert!(
                fair_starts().any(|fair| fair.to_string() == start.0)
                    && tab.coach().contains("picked at random")
            );
            tab.tap(4);
            tab.send(PlayAction::Undo);
            tab.send(PlayAction::Undo);
            tab.reload();
            assert_eq!(tab.moves(), start.0);
            play_to_the_end(&mut tab);
            tab.new_game();
            tab.new_game();
            start
        });
        for [first, rematch] in games.as_chunks().0 {
            assert!(first.0 == rematch.0 && first.1 != rematch.1, "{games:?}");
        }
        assert_ne!(games[0].0, games[2].0);
        assert!(tab.profile().facts.games().all(|(_, game)| game.given_discs == 4));
    }
}

#[test]
fn a_link_to_a_game_with_a_fair_start_keeps_the_start() {
    let mut tab = ann_and_ben();
    tab.send(PairingAction::FairStart(true));
    let start = tab.moves().to_owned();
    tab.tap(4);
    let mut friend = Tab::at(&tab.share().fragment);
    friend.send(PlayAction::Undo);
    friend.send(PlayAction::Undo);
    assert_eq!(friend.moves(), start);
    assert_eq!(Tab::at("#moves=44&start=4").moves(), "");
}

fn with_helper(helper: Helper, has_sole_help: bool, moves: &str) -> Tab {
    let mut tab = ann_and_ben();
    tab.send(PairingAction::Handicap(Some(Handicap { colour: Colour::Yellow, helper, has_sole_help })));
    for digit in moves.bytes() {
        tab.tap(digit - b'0');
        if tab.coach().starts_with("Sure?") {
            tab.tap(digit - b'0');
        }
    }
    assert_eq!(tab.moves(), moves);
    tab
}

#[test]
fn the_helper_asks_its_own_player_before_a_slip_and_a_second_tap_overrules_it() {
    for (helper, moves, column, question) in [
        (Helper::Basic, "1212727", 5, "Sure? You can make four in column 2."),
        (Helper::Basic, "12121", 5, "Sure? Ann could make four in column 1."),
        (Helper::Basic, "121736273", 4, "Sure? Ann could make four on top of your disc."),
        (Helper::Strong, "445", 1, "Sure? Ann could play column 3 and make two threats at once."),
    ] {
        let mut tab = with_helper(helper, false, moves);
        assert!(!tab.app().state.board_view.threats.is_empty());
        tab.tap(column);
        assert_eq!((tab.moves(), tab.coach()), (moves, question));
        assert!(
            !tab.app().state.board_view.awaits_second_tap()
                && tab.app().state.board_view.board.markup.marks.any()
        );
        tab.send(Action::Decline);
        tab.tap(column);
        assert_eq!(tab.moves(), moves);
        tab.tap(column);
        assert_eq!(tab.moves(), format!("{moves}{column}"));
        assert!(tab.app().state.board_view.threats.is_empty(), "the other side sees no marks");
    }
    let threats = with_helper(Helper::Basic, false, "12121").app().state.board_view.threats.clone();
    assert_eq!(threats, ["Ann can make four at column 1, row 4 unless it is blocked."]);
    let mut basic = with_helper(Helper::Basic, false, "445");
    basic.tap(1);
    basic.play("7");
    assert_eq!(basic.moves(), "44517", "neither two threats nor the other side's slips are asked about");
}

#[test]
fn hint_and_undo_can_be_for_the_helped_side_alone() {
    let mut tab = with_helper(Helper::Basic, true, "4");
    tab.send(PlayAction::Undo);
    assert_eq!(tab.moves(), "4");
    assert!(tab.take_hint().1.star.is_some());
    tab.play("4");
    assert!(tab.take_hint().1.star.is_none());
    tab.play("5");
    tab.send(PlayAction::Undo);
    assert_eq!(tab.moves(), "4");
}

#[test]
fn the_score_says_that_there_was_a_helper_who_stays_with_their_player() {
    let mut tab = with_helper(Helper::Basic, false, STARTER_WINS);
    let notes =
        |tab: &Tab| Vec::from_iter(tally(&tab.app().state).into_iter().map(|side| side.name + &side.note));
    assert_eq!(notes(&tab), ["Ann", "Benhelper"]);
    seat(&mut tab, ["Ben", "Ann"]);
    assert_eq!(notes(&tab), ["Benhelper", "Ann"]);
    tab.switch_to("Ben");
    assert_eq!(PairScore::all(tab.profile())[0].helped, 1);
}

#[test]
fn the_ratings_suggest_a_helper_for_the_weaker_player() {
    let suggestion = |answers: [Experience; 2]| {
        let mut tab = Tab::of_family(1, &["Ann", "Ben"]);
        for (name, answer) in ["Ann", "Ben"].into_iter().zip(answers) {
            tab.switch_to(name);
            tab.send(PlayAction::Answer(answer));
        }
        seat(&mut tab, ["Ann", "Ben"]);
        let view = HandicapView::of(&latest_pairing(tab.profile()), tab.machine(), &tab.app().state);
        tab.press(view.helpers, "Helper");
        (view.caption, latest_pairing(tab.profile()).handicap.unwrap().colour)
    };
    let for_ann = "Going by your ratings, a strong helper for Ann makes the game fairer.";
    assert_eq!(suggestion([Experience::New, Experience::Good]), (for_ann.into(), Colour::Blue));
    assert_eq!(suggestion([Experience::Good; 2]).0, "");
}
