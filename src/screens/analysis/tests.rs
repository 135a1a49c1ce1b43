//! The analysis board, its tree and its studies.

use four_engine::Row;
use proptest::prelude::*;

use super::machine::{Analysis, AnalysisAction, Mode, Notation};
use crate::app::tests::harness::{Device, Tab, column, seeded};
use crate::model::action::Action;
use crate::model::alerts::Subject;
use crate::model::board::Tap;
use crate::model::command::{Command, SharedLink};
use crate::model::players::Colour;
use crate::model::preferences::Choice;
use crate::model::study::{OpenStudy, saved_studies};
use crate::model::tree::{MAX_MOVES, MoveTree, TreeStep};

fn act(tab: &mut Tab, action: AnalysisAction) {
    tab.act(action);
}

fn tree(tab: &Tab) -> String {
    tab.machine::<Analysis>().study.tree.text()
}

fn names(tab: &Tab) -> Vec<&str> {
    saved_studies(&tab.profile().facts).iter().map(|study| study.1.name.as_str()).collect()
}

/// Taps in discs such as `Ba1`, and presses Done.
fn set_up(discs: &str) -> Tab {
    let mut tab = Tab::at("#/analyse");
    act(&mut tab, AnalysisAction::SetUp);
    for disc in discs.split(' ').map(str::as_bytes) {
        act(
            &mut tab,
            AnalysisAction::Brush(Some(if disc[0] == b'B' { Colour::Blue } else { Colour::Yellow })),
        );
        tab.send(Action::Tap(Tap {
            column: column(disc[1] - b'a' + 1),
            row: Row::from_number(disc[2] - b'0'),
        }));
    }
    act(&mut tab, AnalysisAction::FinishSetup);
    tab
}

#[test]
fn a_paste_stays_as_pasted_with_every_verdict_and_the_coach_until_they_are_hidden() {
    let mut tab = Tab::at("#/analyse");
    act(&mut tab, AnalysisAction::Paste("44536".into()));
    assert!(tab.job.as_ref().unwrap().to_string().contains("prospects"), "results come before distances");
    tab.settle();
    assert_eq!((tab.moves(), tab.status()), ("44536", "Yellow to move"));
    assert!(
        tab.app().cx.stage.board.labels.iter().all(Option::is_some) && tab.coach().contains("for Yellow")
    );
    tab.choose(Choice::QuietAnalysis(true));
    assert_eq!((tab.app().cx.stage.board.labels, tab.coach()), ([None; 7], ""));
}

#[test]
fn an_ambiguous_paste_asks_and_a_bad_one_keeps_the_board() {
    let mut tab = Tab::at("#/analyse/11");
    act(&mut tab, AnalysisAction::Paste("d1 d3".into()));
    assert!(
        tab.alert(Subject::Paste).unwrap().contains("lands in row 2, not in row 3") && tab.moves() == "11"
    );
    act(&mut tab, AnalysisAction::Paste("[3, 3, 4, 2]".into()));
    let Mode::Asking(games) = &tab.machine::<Analysis>().mode else { panic!("it guessed") };
    assert_eq!(games.each_ref().map(ToString::to_string), ["4453", "3342"]);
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
    act(&mut tab, AnalysisAction::Promote);
    assert_eq!(tree(&tab), "44(53)(6)32");
    act(&mut tab, AnalysisAction::Delete);
    assert_eq!((tree(&tab).as_str(), tab.moves()), ("44(6)53", "44"));
    act(&mut tab, AnalysisAction::Undo);
    tab.reload();
    assert_eq!((tree(&tab).as_str(), tab.moves()), ("44(53)(6)32", "443"));
}

#[test]
fn a_study_is_saved_travels_in_the_file_and_opens_from_its_link() {
    let name = "<b>Ü & 100%</b>; \"x\" (1).";
    let mut tab = Tab::at("#/analyse/44(32)53&at=443&first=yellow");
    act(&mut tab, AnalysisAction::Save(name.into()));
    tab.send(Action::Share);
    let Some(Command::Share(SharedLink { fragment, .. })) = tab.commands.pop() else {
        panic!("nothing shared")
    };
    let mut friend = Tab::load(&Device::numbered(2), Default::default(), &format!("{fragment}."));
    assert_eq!(
        friend.machine::<Analysis>().study,
        OpenStudy { saved_as: 0, ..tab.machine::<Analysis>().study.clone() }
    );
    friend.import(tab.export());
    friend.reset();
    assert_eq!(names(&friend), [name]);
}

#[test]
fn a_save_replaces_the_last_and_two_tabs_saves_are_both_kept() {
    let mut first = Tab::at("#/analyse/44");
    act(&mut first, AnalysisAction::Save("Draft".into()));
    let mut second = Tab::load(&first.device, Default::default(), "#/analyse");
    act(&mut first, AnalysisAction::Save("One".into()));
    act(&mut second, AnalysisAction::Save("Two".into()));
    assert_eq!(names(&second), ["Two", "One"]);
    let saved = second.machine::<Analysis>().study.saved_as;
    act(&mut second, AnalysisAction::DeleteSaved(saved));
    assert_eq!(names(&second), ["One"]);
    second.device.fill_up();
    act(&mut second, AnalysisAction::Save("Three".into()));
    assert!(second.alert(Subject::Study).unwrap().contains("not saved"));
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
            tab.alert(Subject::Reply).unwrap().contains(cause),
            "{discs}: {:?}",
            tab.alert(Subject::Reply)
        );
    }
}

#[test]
fn the_position_is_copied_in_three_notations_that_paste_back() {
    for notation in [Notation::Moves, Notation::Squares, Notation::Diagram] {
        let mut tab = Tab::at("#/analyse/4453");
        act(&mut tab, AnalysisAction::Copy(notation));
        let Some(Command::Copy(text)) = tab.commands.pop() else { panic!("nothing copied") };
        let mut other = Tab::at("#/analyse");
        act(&mut other, AnalysisAction::Paste(text));
        assert_eq!(other.app().cx.stage.board.discs, tab.app().cx.stage.board.discs);
    }
}

#[test]
fn the_player_takes_the_side_to_move_to_play_on() {
    let mut tab = Tab::at("#/analyse/445");
    tab.send(Action::PlayOn);
    assert_eq!((tab.address(), tab.moves(), tab.status()), ("", "445", "Your turn"));
}

#[test]
fn a_tree_beyond_the_limit_is_refused() {
    let lines = (0..7 * 7 * 7 * 7).map(|index| {
        format!("({}{}{}{})", index / 343 + 1, index / 49 % 7 + 1, index / 7 % 7 + 1, index % 7 + 1)
    });
    for text in [lines.collect::<String>() + "1", "4(".repeat(500_000)] {
        let tab = Tab::at(&format!("#/analyse/{text}"));
        assert!(tab.alert(Subject::Reply).unwrap().contains(&format!("at most {MAX_MOVES} moves")));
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
fn work_on_the_board_outlives_a_reload_and_another_position() {
    let mut tab = set_up("Bd2 Ye1");
    let discs = tab.app().cx.stage.board.discs;
    tab.reload();
    assert_eq!((tab.status(), tab.app().cx.stage.board.discs), ("Set up a position", discs));
    act(&mut tab, AnalysisAction::Paste("44(35)53".into()));
    tab.visit("#/analyse/11");
    tab.reload();
    assert_eq!(saved_studies(&tab.profile().facts)[0].1.tree, "44(35)53");
}
