//! The rating's card, and the way from a weakness to its puzzles.

use four_engine::{Level, PuzzlePack};

use crate::app::tests::harness::Tab;
use crate::model::training::weakness::{CommonestSlip, Weakness};
use crate::screens::puzzles::PuzzleAction;
use crate::screens::record::rating::{RatingGraph, commonest_slip, standing, ways_on};

/// For each weakness, a game that the player starts and then loses by that kind of slip.
const LOSSES: [(Weakness, &str); 7] = [
    (Weakness::MissedFour, "12121272"),
    (Weakness::UprightBlock, "43132373"),
    (Weakness::AcrossBlock, "72542371"),
    (Weakness::DiagonalBlock, "441332232275"),
    (Weakness::UnderThreat, "6653236544"),
    (Weakness::TwoThreats, "16246563"),
    (Weakness::Chain, "15257656634413"),
];

fn lose_by(moves: &str, tab: &mut Tab) {
    tab.new_game();
    tab.play(moves);
    assert_eq!(tab.status(), "Computer wins", "{moves}");
}

#[test]
fn the_commonest_slip_of_the_last_ten_losses_is_named_and_leads_to_puzzles_on_it() {
    let mut tab = Tab::new();
    lose_by(LOSSES[1].1, &mut tab);
    assert_eq!(commonest_slip(&tab.app().state), "", "one slip is no habit");
    for (count, loss) in [(8, 1), (7, 3), (3, 0)] {
        (0..count).for_each(|_| lose_by(LOSSES[loss].1, &mut tab));
        tab.win();
    }
    assert!(commonest_slip(&tab.app().state).ends_with("Diagonal blocks: 7 of your last 10 losses."));

    tab.send(ways_on(&tab.app().state).remove(0).action);
    assert_eq!(tab.address(), "#/puzzles/practice/diagonal-block");
    tab.load_pack();
    let first = tab.moves().to_owned();
    tab.reload();
    assert_eq!(tab.moves(), first);
    tab.solve();
    tab.send(PuzzleAction::Next);
    assert!(tab.moves() != first && tab.status() == "Your turn");
}

#[test]
fn each_kind_of_slip_is_told_from_the_others_and_has_puzzles() {
    let pack = PuzzlePack::from_bytes(PuzzlePack::BUNDLED).unwrap();
    for (weakness, moves) in LOSSES {
        let mut tab = Tab::new();
        (0..2).for_each(|_| lose_by(moves, &mut tab));
        assert_eq!(CommonestSlip::of(&tab.profile().facts).unwrap().weakness, weakness);
        let puzzles = pack.puzzles().iter().filter(|puzzle| weakness.is_practised_by(puzzle)).count();
        assert!(puzzles >= 30, "{weakness:?} has {puzzles}");
    }
}

#[test]
fn the_graph_shows_the_levels_on_either_side_and_the_words_say_how_near_the_next_is() {
    let classic = Level::Classic.rating();
    let graph = RatingGraph::of(&[classic - 200, classic - 20]);
    let [(Level::Easy, easy), (Level::Classic, classic)] = graph.levels[..] else { panic!("{graph:?}") };
    assert!(classic < graph.latest && graph.latest < classic + 10 && easy > classic + 50, "{graph:?}");
    for history in [&[100][..], &[2400], &[100, 2400], &[500; 500]] {
        assert!(!RatingGraph::of(history).levels.is_empty());
    }

    let mut tab = Tab::at("#level=match");
    assert_eq!(standing(&tab.app().state), "You start here.");
    tab.lose();
    assert_eq!(standing(&tab.app().state), "You are nearly at Beginner.");
    tab.lose();
    assert_eq!(standing(&tab.app().state), "Next up: Beginner, at 400.");
}
