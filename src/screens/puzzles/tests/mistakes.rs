//! The player's own slips, as puzzles.

use super::open;
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::components::progress::puzzle_progress;
use crate::model::training::puzzles::mistakes;
use crate::screens::puzzles::machine::PuzzleAction;
use crate::screens::puzzles::view::tools;

/// Loses a game in which move 7 missed a win.
fn slip(device: &Device) {
    let mut player = Tab::open(device);
    player.new_game();
    player.play("41414171");
    assert_eq!(player.job, None, "nothing is searched in play");
}

/// A tab with that slip on the board, if it is due on this day.
fn due_on(day: i64, device: &Device) -> Option<Tab> {
    device.state().millis = day * DAY_MILLIS;
    let mut tab = open(device, "/mistakes");
    while tab.status() != "All done" && tab.moves() != "414141" {
        tab.send(PuzzleAction::Next);
        tab.think();
    }
    (tab.status() != "All done").then_some(tab)
}

#[test]
fn a_slip_returns_after_growing_gaps_until_it_is_solved_twice_running() {
    let device = Device::default();
    slip(&device);
    let due = |day| due_on(day, &device);
    due(0).unwrap().solve();
    assert!(due(0).is_none());
    let mut failed = due(1).unwrap();
    failed.guess_wrongly();
    failed.solve();
    assert!(failed.coach().ends_with("this one comes back tomorrow.") && due(1).is_none());
    due(2).unwrap().solve();
    assert!(due(4).is_none());
    let mut last = due(5).unwrap();
    last.solve();
    assert!(due(999).is_none() && mistakes::tally(&last.profile().facts).0 == 1);
}

#[test]
fn a_slip_names_the_move_that_was_played_and_counts_as_put_right_at_its_second_solution() {
    let device = Device::default();
    assert!(open(&device, "/mistakes").coach().contains("Slips from your games"));
    slip(&device);
    for (day, mended) in [(0, 0), (18, 1)] {
        device.state().millis = day * DAY_MILLIS;
        let mut tab = open(&device, "/mistakes");
        assert_eq!((tab.moves(), tab.status()), ("414141", "Your turn"));
        assert!(tab.coach().contains("column 7, which you played here."), "{}", tab.coach());
        tab.tap(4);
        tab.settle();
        assert_eq!((tab.moves(), tab.status()), ("4141414", "Solved"));
        assert!(puzzle_progress(&tab.app().state).contains(&format!("Mistakes put right: {mended} of")));
        tab.press(tools(tab.machine(), &tab.app().state), "Next puzzle");
    }
}

#[test]
fn a_slip_that_was_put_right_is_due_again_after_it_is_made_again() {
    let device = Device::default();
    slip(&device);
    for day in [0, 1] {
        due_on(day, &device).unwrap().solve();
    }
    assert!(due_on(50, &device).is_none());
    slip(&device);
    assert_eq!(mistakes::tally(&due_on(50, &device).unwrap().profile().facts).0, 0);
}

#[test]
fn a_try_that_was_left_after_a_wrong_guess_does_not_use_up_the_next_one() {
    let device = Device::default();
    slip(&device);
    due_on(0, &device).unwrap().guess_wrongly();
    for day in [1, 4] {
        due_on(day, &device).unwrap().solve();
    }
    assert!(due_on(999, &device).is_none());
}

#[test]
fn a_tab_that_finished_one_days_round_has_the_next_days() {
    let device = Device::default();
    slip(&device);
    let mut tab = due_on(0, &device).unwrap();
    tab.solve();
    tab.send(PuzzleAction::Next);
    assert_eq!(tab.status(), "All done");
    device.state().millis = DAY_MILLIS;
    tab.reload();
    assert_eq!((tab.status(), tab.moves()), ("Your turn", "414141"));
}

#[test]
fn a_shared_slip_is_the_position_alone() {
    let device = Device::default();
    slip(&device);
    let friend = Tab::with_pack(&Device::numbered(2), &due_on(0, &device).unwrap().share().fragment);
    let view = &friend.app().state.board_view;
    assert_eq!((friend.moves(), friend.status(), friend.coach()), ("414141", "Your turn", ""));
    assert_eq!((view.board.labels, view.board.markup.star), ([None; 7], None));
}

#[test]
fn an_error_that_the_player_could_not_have_found_is_not_kept() {
    let mut tab = Tab::started();
    tab.play("445313761564544252");
    assert_eq!(tab.beside("#/puzzles/mistakes").status(), "All done");
}
