//! Rated puzzles and shared ones.

use four_engine::{PuzzlePack, Theme};

use super::{attempt, open, tally};
use crate::app::tests::harness::{Device, Tab};
use crate::components::control::ButtonState;
use crate::components::progress::puzzle_progress;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::people::preferences::{Choice, Difficulty};
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::screens::puzzles::attempt::Stake;
use crate::screens::puzzles::machine::PuzzleAction;
use crate::screens::puzzles::view::{outcome, tools};

const SPOILERS: [fn(&mut Tab); 3] =
    [Tab::guess_wrongly, |tab| tab.send(Action::Hint), |tab| tab.send(Action::Analyse)];

#[test]
fn every_theme_is_played_until_it_is_solved_and_ends_with_a_reason_and_a_lesson() {
    let mut tab = open(&Device::default(), "");
    for theme in Theme::ALL {
        tab.choose(Choice::PuzzleTheme(Some(theme)));
        for _ in 0..3 {
            tab.think();
            assert_eq!(
                (attempt(&tab).theme(), tab.app().state.board_view.board.mover.name()),
                (Some(theme), "blue")
            );
            tab.solve();
            assert!(
                tab.coach().starts_with("Column") && attempt(&tab).lesson(&tab.app().state).is_some(),
                "{theme:?}"
            );
            tab.send(PuzzleAction::Next);
        }
    }
    let history = &PuzzleRating::of(&tab.profile().facts).history;
    assert!(history.is_sorted() && history[27] > 1400, "{history:?}");
    assert_eq!((tally(&tab), tab.wins()), ((27, 27), 0));
}

#[test]
fn only_a_first_unaided_try_counts_and_the_puzzle_stays_to_be_finished() {
    for spoil in SPOILERS {
        let mut tab = open(&Device::default(), "");
        let (mut twin, first) = (tab.beside("#/puzzles"), tab.moves().to_owned());
        assert_eq!(twin.moves(), first, "until it is tried, the puzzle stays");
        assert!(tab.coach().ends_with("Help or a wrong move lowers your rating."), "{}", tab.coach());
        spoil(&mut tab);
        tab.visit("#/help");
        tab.visit("#/puzzles");
        tab.reload();
        assert_eq!((tab.moves(), tab.beside("#/puzzles").moves()), (&*first, &*first));
        tab.solve();
        twin.solve();
        assert!(PuzzleRating::of(&twin.profile().facts).current() < 900);
        assert_eq!((tally(&tab), tally(&twin)), ((0, 1), (0, 1)));
    }
}

#[test]
fn a_hint_is_still_there_after_a_reload_and_a_look_at_help_costs_nothing() {
    let mut tab = open(&Device::default(), "");
    let first = tab.moves().to_owned();
    tab.visit("#/help");
    tab.go_back();
    assert_eq!((tab.moves(), tally(&tab)), (&*first, (0, 0)));
    let before = PuzzleRating::of(&tab.profile().facts).current();
    tab.reload();
    tab.think();
    assert_eq!(tab.moves(), first);
    assert!(tab.app().state.board_view.coach.note.contains("Help or a wrong move lowers your rating."));
    let (sentence, _) = tab.take_hint();
    assert!(!sentence.contains("Find the") && !sentence.contains("Looking"), "{sentence}");
    let hint = tab.coach().to_owned();
    tab.reload();
    tab.think();
    assert_eq!((tab.moves(), tab.coach(), tally(&tab)), (&*first, &*hint, (0, 1)));
    let after = PuzzleRating::of(&tab.profile().facts).current();
    let standing = format!("Puzzle rating: {after}\nSolved at the first try: 0 of 1");
    assert!(after < before && puzzle_progress(&tab.app().state).starts_with(&standing));
}

#[test]
fn a_missed_double_threat_gets_the_same_idea_as_a_hint() {
    let mut tab = open(&Device::default(), "");
    tab.think();
    tab.tap(7);
    tab.think();
    assert!(tab.coach().contains("Look for one disc that makes two threats at once."), "{}", tab.coach());
}

#[test]
fn a_hint_gives_the_idea_then_the_squares_then_the_move() {
    let mut tab = open(&Device::default(), "/4244445651");
    let (sentence, idea) = tab.take_hint();
    assert_eq!(sentence, "Make a threat that must be blocked, and then another.");
    assert_eq!((idea.marks.count(), idea.star, idea.ghosts.len()), (0, None, 0));
    let (_, squares) = tab.take_hint();
    assert_eq!((squares.marks.count(), squares.star, squares.ghosts.len()), (4, None, 0));
    assert_eq!(tab.take_hint().1.star.unwrap().column.number(), 5);
    let hint = tools(tab.machine(), &tab.app().state).into_iter().find(|tool| tool.look.text == "Hint");
    assert_eq!(hint.unwrap().look.state, ButtonState::Idle);
}

#[test]
fn a_chosen_theme_is_named_after_the_solution_and_is_kept() {
    let mut tab = open(&Device::default(), "");
    let choice = Choice::PuzzleTheme(Some(Theme::StackedThreats));
    tab.choose(choice);
    tab.follow_the_coach();
    assert!(outcome(tab.machine(), &tab.app().state).starts_with("Theme: Stacked threats."));
    tab.reload();
    assert_eq!(tab.profile().preferences.get(choice.setting()), choice);
}

#[test]
fn a_puzzle_that_was_seen_anywhere_else_is_not_rated() {
    for address in ["#/puzzles/", "#/analyse/", "#moves=", "#/review/"] {
        let mut tab = open(&Device::default(), "");
        let first = tab.moves().to_owned();
        let mut other = tab.beside(&format!("{address}{first}"));
        tab.send(DeviceEvent::Refresh);
        assert!(tab.coach().ends_with("so it is not rated."), "{address} {}", tab.coach());
        tab.solve();
        assert_eq!(tally(&tab), (0, 0), "{address}");
        other.visit("#/puzzles");
        assert_ne!(other.moves(), first);
    }
}

#[test]
fn a_skipped_puzzle_costs_nothing_and_does_not_come_back() {
    let mut tab = open(&Device::default(), "");
    let first = tab.moves().to_owned();
    tab.send(PuzzleAction::Next);
    let second = tab.moves().to_owned();
    tab.reload();
    assert!(second != first && tab.moves() == second && tally(&tab) == (0, 0));
}

#[test]
fn easier_and_harder_puzzles_can_be_asked_for() {
    let mut tab = open(&Device::default(), "");
    let difficulties = [Difficulty::Easier, Difficulty::Normal, Difficulty::Harder].map(|wish| {
        tab.choose(Choice::PuzzleDifficulty(wish));
        let Stake::Rating { difficulty, .. } = attempt(&tab).stake else { panic!("it is not rated") };
        difficulty
    });
    assert!(difficulties.is_sorted_by(|easier, harder| easier + 50 < *harder), "{difficulties:?}");
}

#[test]
fn a_shared_puzzle_opens_unrated_and_moves_that_make_none_open_in_analysis() {
    let mut tab = open(&Device::default(), "");
    let fragment = tab.share().fragment;
    let mut friend = open(&Device::default(), &fragment["#/puzzles".len()..]);
    assert_eq!(friend.moves(), tab.moves());
    friend.solve();
    assert_eq!(tally(&friend), (0, 0));

    for moves in ["4455", "1212121"] {
        let other = open(&Device::default(), &format!("/{moves}"));
        assert_eq!((other.address(), other.moves()), ("#/analyse", moves));
        assert!(other.alert(AlertKind::Reply).unwrap().contains("These moves make no puzzle"));
    }
}

#[test]
fn a_missing_or_damaged_pack_gets_a_message_and_a_retry() {
    for bytes in [None, Some(PuzzlePack::BUNDLED[..999].to_vec())] {
        let mut tab = Tab::at("#/puzzles");
        tab.send(DeviceEvent::Pack(bytes));
        assert!(tab.alert(AlertKind::Pack).is_some());
        tab.send(Action::Retry(AlertKind::Pack));
        assert_eq!((tab.status(), tab.alert(AlertKind::Pack)), ("Your turn", None));
    }
}

#[test]
fn a_puzzle_missed_on_one_device_and_solved_on_another_is_a_miss_on_both() {
    let (mut phone, mut laptop) = (open(&Device::numbered(1), ""), open(&Device::numbered(2), ""));
    phone.guess_wrongly();
    laptop.solve();
    let files = [phone.export(), laptop.export()];
    assert_eq!(
        laptop.import(&files[0]),
        "Record imported. Puzzle rating: 1033 → 798. Puzzles that now count as missed: 1."
    );
    assert_eq!(phone.import(&files[1]), "Everything in that record is here already.");
    laptop.reload();
    assert_eq!([tally(&phone), tally(&laptop)], [(0, 1); 2]);
}

#[test]
fn an_odd_or_even_threat_can_be_played_out_to_the_last_disc_at_no_cost() {
    for theme in [Theme::OddThreat, Theme::EvenThreat] {
        let mut tab = open(&Device::default(), "");
        tab.choose(Choice::PuzzleTheme(Some(theme)));
        tab.solve();
        tab.send(PuzzleAction::PlayOut);
        tab.settle();
        assert_eq!(tab.status(), "Your turn");
        tab.send(Action::Hint);
        tab.reload();
        tab.solve();
        assert!(
            tab.app().state.board_view.board.winning_line.any()
                && !attempt(&tab).exercise.can_be_played_out()
        );
        assert_eq!(tally(&tab), (1, 1));
    }
}

#[test]
fn a_defence_is_answered_as_a_defence_even_where_the_block_also_wins() {
    let mut tab = open(&Device::default(), "/257232142155543");
    tab.solve();
    assert!(tab.coach().starts_with("Column 4 is the one move that does not lose."), "{}", tab.coach());
}
