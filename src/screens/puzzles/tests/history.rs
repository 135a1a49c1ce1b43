//! The puzzles that have been tried, and the ways back to them.

use four_engine::Theme;

use super::{attempt, open, tally};
use crate::app::tests::harness::{Device, Tab};
use crate::model::people::preferences::Choice;
use crate::model::training::puzzles::history::{self, TryResult};
use crate::screens::puzzles::history_page::HistoryAction;
use crate::screens::puzzles::machine::PuzzleAction;

/// Three blocks solved, and then two puzzles on two threats missed.
fn with_history() -> Tab {
    let mut tab = open(&Device::default(), "");
    for (theme, tries) in [(Theme::Block, 3), (Theme::TwoThreats, 2)] {
        tab.choose(Choice::PuzzleTheme(Some(theme)));
        for _ in 0..tries {
            if theme == Theme::Block {
                tab.solve()
            } else {
                tab.guess_wrongly()
            }
            tab.send(PuzzleAction::Next);
        }
    }
    tab.choose(Choice::PuzzleTheme(None));
    tab.visit("#/puzzles/history");
    tab
}

fn tried(tab: &Tab) -> Vec<(u64, TryResult)> {
    history::tried(&tab.app().state.pack, &tab.profile().facts)
        .iter()
        .map(|tried| (tried.0, tried.2))
        .collect()
}

#[test]
fn any_tried_puzzle_is_replayed_unrated() {
    let mut tab = with_history();
    let before = tried(&tab);
    assert_eq!(before.len(), 5);
    tab.send(HistoryAction::Replay(before[4].0));
    assert_eq!(attempt(&tab).id(), before[4].0);
    tab.guess_wrongly();
    assert_eq!((tally(&tab), tried(&tab)), ((3, 5), before));
}

#[test]
fn the_missed_ones_are_gone_through_in_a_row_until_they_are_solved() {
    let mut tab = with_history();
    tab.visit("#/puzzles/missed");
    tab.solve();
    tab.send(PuzzleAction::Next);
    tab.guess_wrongly();
    tab.send(PuzzleAction::Next);
    tab.reload();
    assert_eq!((tab.status(), tally(&tab)), ("Done for now", (3, 5)));
    assert!(tab.coach().ends_with("when you are ready: 1."), "{}", tab.coach());
    let [(_, first), (second, result), ..] = tried(&tab)[..] else { panic!() };
    assert_eq!((first, result), (TryResult::Mended, TryResult::Missed));
    assert_eq!(attempt(&tab.beside("#/puzzles/missed")).id(), second);
}

#[test]
fn the_strongest_and_the_weakest_theme_are_named_and_the_weakest_can_be_practised() {
    let mut tab = with_history();
    let scores = history::themes(&tab.app().state.pack, &tab.profile().facts);
    assert_eq!(
        (history::strongest(&scores), history::weakest(&scores)),
        (Some(Theme::Block), Some(Theme::TwoThreats))
    );
    tab.send(HistoryAction::Practise(Theme::TwoThreats));
    assert_eq!((tab.address(), attempt(&tab).theme()), ("#/puzzles", Some(Theme::TwoThreats)));
}
