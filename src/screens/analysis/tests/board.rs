//! The analysis board, its tree and setting it up.

use four_engine::Row;
use proptest::prelude::*;

use super::tree;
use crate::app::tests::harness::{Tab, column, seeded};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::board::Tap;
use crate::model::game::lineup::Colour;
use crate::model::game::query::{Job, Query};
use crate::model::game::tree::{MAX_MOVES, MoveTree, TreeStep};
use crate::model::people::preferences::Choice;
use crate::model::people::preferences::Crowd;
use crate::screens::analysis::StudyAction;
use crate::screens::analysis::action::AnalysisAction;

/// Taps in discs such as `Ba1`, and presses Done.
fn set_up(discs: &str) -> Tab {
    let mut tab = Tab::at("#/analyse");
    tab.send(AnalysisAction::SetUp);
    for disc in discs.split(' ').map(str::as_bytes) {
        tab.send(AnalysisAction::Brush(Some(if disc[0] == b'B' { Colour::Blue } else { Colour::Yellow })));
        tab.send(Action::Tap(Tap {
            column: column(disc[1] - b'a' + 1),
            row: Row::from_number(disc[2] - b'0'),
        }));
    }
    tab.send(AnalysisAction::FinishSetup);
    tab
}

#[test]
fn a_paste_stays_as_pasted_with_every_verdict_and_the_coach_until_they_are_hidden() {
    let mut tab = Tab::at("#/analyse");
    tab.send(AnalysisAction::Paste("44536".into()));
    assert!(matches!(tab.job, Some(Job { query: Query::Prospects(_), .. })), "results come before distances");
    tab.settle();
    assert_eq!((tab.moves(), tab.status()), ("44536", "Yellow to move"));
    assert!(
        tab.app().state.board_view.board.labels.iter().all(Option::is_some)
            && tab.coach().contains("for Yellow")
    );
    tab.choose(Choice::QuietAnalysis(true));
    assert_eq!((tab.app().state.board_view.board.labels, tab.coach()), ([None; 7], ""));
}

#[test]
fn variations_are_kept_promoted_deleted_and_brought_back() {
    let mut tab = Tab::at("#/analyse/4453");
    for (node, moves) in [(2, "32"), (2, "6")] {
        tab.send(Action::Step(TreeStep::To(node)));
        tab.play(moves);
    }
    tab.send(Action::Step(TreeStep::PreviousVariation));
    assert_eq!((tree(&tab).as_str(), tab.moves()), ("44(32)(6)53", "443"));
    tab.send(AnalysisAction::Promote);
    assert_eq!(tree(&tab), "44(53)(6)32");
    tab.send(AnalysisAction::Delete);
    assert_eq!((tree(&tab).as_str(), tab.moves()), ("44(6)53", "44"));
    tab.send(AnalysisAction::Undo);
    tab.reload();
    assert_eq!((tree(&tab).as_str(), tab.moves()), ("44(53)(6)32", "443"));
}

#[test]
fn a_position_is_set_up_in_any_order_and_an_impossible_one_gets_its_cause() {
    let tab = set_up("Yd2 Be1 Bd1");
    assert_eq!((tab.moves(), tab.status()), ("445", "Yellow to move"));
    assert_eq!(set_up("Bd2 Ye1 Yd1").status(), "Blue to move");
    for (discs, cause) in [
        ("Bd2", "column 4, row 2 has nothing under it"),
        ("Ba1 Bb1", "Blue has 2 and Yellow has 0"),
        ("Ba1 Ba2 Ba3 Ba4 Yb1 Yb2 Yc1 Yc2", "Blue had already won"),
        ("Yd1 Bd2", "No order of play"),
    ] {
        let tab = set_up(discs);
        assert!(
            tab.alert(AlertKind::Reply).unwrap().contains(cause),
            "{discs}: {:?}",
            tab.alert(AlertKind::Reply)
        );
    }
}

#[test]
fn the_player_takes_the_side_to_move_to_play_on_and_no_disc_changes_colour() {
    let mut tab = Tab::at("#/analyse/445");
    let discs = tab.app().state.board_view.board.discs;
    tab.send(Action::PlayOn);
    assert_eq!((tab.address(), tab.moves(), tab.status()), ("", "445", "Your turn"));
    assert_eq!(
        (tab.app().state.board_view.board.discs, tab.app().state.board_view.board.mover),
        (discs, Colour::Yellow)
    );
}

#[test]
fn a_tree_beyond_the_limit_is_refused() {
    let lines = (0..7 * 7 * 7 * 7).map(|index| {
        format!("({}{}{}{})", index / 343 + 1, index / 49 % 7 + 1, index / 7 % 7 + 1, index % 7 + 1)
    });
    for text in [lines.collect::<String>() + "1", "4(".repeat(500_000)] {
        let tab = Tab::at(&format!("#/analyse/{text}"));
        assert!(tab.alert(AlertKind::Reply).unwrap().contains(&format!("at most {MAX_MOVES} moves")));
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_tree_reads_back_from_its_text(edits in proptest::collection::vec((0..12u8, 0..40usize), 0..80)) {
        let mut tree = MoveTree::default();
        for (edit, node) in edits {
            match edit {
                0..7 => drop(tree.play(column(edit + 1))),
                7 => tree.promote(),
                8 => tree.delete(),
                _ => tree.step(TreeStep::To(node)),
            }
        }
        let text = tree.text();
        let shape = |tree: &MoveTree| {
            Vec::from_iter(tree.list().iter().map(|listed| (listed.number, listed.column, listed.depth)))
        };
        prop_assert_eq!(shape(&MoveTree::parse(&text).unwrap()), shape(&tree));
        prop_assert!(!text.ends_with(')'));
    }
}

#[test]
fn a_position_half_set_up_outlives_a_reload_and_other_screens_and_back_ends_only_the_set_up() {
    let mut tab = Tab::started();
    tab.visit("#/analyse/44");
    tab.send(AnalysisAction::SetUp);
    tab.send(AnalysisAction::Brush(Some(Colour::Yellow)));
    tab.send(Action::Tap(Tap { column: column(7), row: Row::from_number(5) }));
    let view = tab.app().state.board_view.clone();
    assert_eq!(view.status, "Set up a position");
    tab.reload();
    assert_eq!(tab.app().state.board_view, view);
    tab.visit("#/help");
    tab.go_back();
    assert_eq!(tab.app().state.board_view, view);
    tab.go_back();
    assert_eq!((tab.address(), tab.moves(), tab.status()), ("#/analyse", "44", "Blue to move"));
}

#[test]
fn the_analyse_tab_leads_back_into_a_set_up_and_cancel_leaves_no_trace_in_the_history() {
    let mut tab = Tab::at("#/analyse/44");
    tab.send(AnalysisAction::SetUp);
    tab.send(AnalysisAction::CancelSetup);
    assert_eq!(tab.history, ["#/analyse"]);
    tab.send(AnalysisAction::SetUp);
    tab.visit("#/help");
    tab.visit("#/analyse");
    assert_eq!((tab.address(), tab.status()), ("#/analyse/setup", "Set up a position"));
}

#[test]
fn the_empty_board_is_a_place_that_a_link_a_visit_and_undo_return_to() {
    let mut tab = Tab::at("#/analyse/4453&at=");
    assert_eq!(tab.moves(), "");
    tab.visit("#/learn");
    tab.visit("#/analyse");
    assert_eq!(tab.moves(), "");
    tab.play("1");
    tab.send(AnalysisAction::Undo);
    assert_eq!((tree(&tab), tab.moves()), ("4453".into(), ""));
}

#[test]
fn undo_and_redo_go_one_edit_at_a_time_also_after_a_reload() {
    let mut tab = Tab::at("#/analyse/44(32)53&at=443");
    tab.send(AnalysisAction::Delete);
    tab.play("67");
    let edits = ["44(32)53", "4453", "44(6)53", "44(67)53"];
    for expected in edits.iter().rev().skip(1) {
        tab.send(AnalysisAction::Undo);
        tab.reload();
        assert_eq!(tree(&tab), *expected);
    }
    for expected in &edits[1..] {
        tab.send(AnalysisAction::Redo);
        tab.reload();
        assert_eq!(tree(&tab), *expected);
    }
}

#[test]
fn after_column_4_the_advice_is_the_best_trap_and_each_column_says_how_often_it_is_played() {
    let mut tab = Tab::at("#/analyse/4");
    tab.think();
    let habits = |tab: &Tab| tab.app().state.board_view.board.habits.map(Option::unwrap);
    let (before, star) = (habits(&tab), tab.app().state.board_view.board.markup.star.unwrap().column);
    assert!((97..=103).contains(&before.iter().map(|habit| habit.percent).sum::<u8>()));
    let percent = before[star.index()].trap_percent.unwrap();
    assert!(
        tab.coach().starts_with(&format!("Column {star} sets the best trap: {percent} in 100")),
        "{}",
        tab.coach()
    );

    tab.choose(Choice::Crowd(Crowd::Rated1600));
    assert!(
        tab.app().state.board_view.board.labels.iter().all(Option::is_some),
        "the verdicts wait for nothing"
    );
    tab.think();
    assert_ne!(habits(&tab), before);
}

#[test]
fn a_hint_in_the_opening_warns_of_the_usual_error() {
    let mut tab = Tab::at("#/analyse/43");
    tab.think();
    assert!(tab.app().state.board_view.coach.reason.starts_with("Avoid column "), "{}", tab.coach());
}

#[test]
fn the_best_line_to_a_draw_says_so_and_a_shared_study_has_the_name_on_screen() {
    let mut tab = Tab::at("#/analyse/3");
    tab.think();
    tab.send(Action::OpenExample);
    tab.think();
    tab.send(Action::Step(TreeStep::End));
    assert_eq!(tab.coach(), "The board filled up with no four in a row.");
    tab.send(Action::CloseExample);
    tab.send(StudyAction::TypeName("Mine".into()));
    assert_eq!(tab.share().fragment, "#/analyse/3&name=Mine");
}
