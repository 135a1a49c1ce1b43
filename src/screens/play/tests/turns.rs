//! Who starts, and what Undo and Redo take back and bring again.

use four_engine::Level;

use crate::app::tests::harness::Tab;
use crate::model::people::preferences::{Choice, Starter};
use crate::screens::play::PlayAction::{Redo, Undo};

#[test]
fn undo_and_redo_move_by_whole_rounds() {
    let mut tab = Tab::started();
    tab.play("44536");
    for (action, moves) in
        [(Undo, "4453"), (Undo, "44"), (Undo, ""), (Undo, ""), (Redo, "44"), (Redo, "4453"), (Redo, "44536")]
    {
        tab.send(action);
        assert_eq!(tab.moves(), moves);
    }
    assert_eq!(tab.status(), "Thinking");
    tab.send(Undo);
    tab.play("1");
    assert!(!tab.profile().current_game().unwrap().round.can_redo());
}

#[test]
fn two_players_undo_a_move_at_a_time() {
    let mut tab = Tab::at("#players=2");
    tab.play("1212121");
    tab.send(Undo);
    tab.send(Undo);
    assert_eq!((tab.moves(), tab.status()), ("12121", "Yellow’s turn"));
}

#[test]
fn a_win_counts_once_and_stays_unaided_however_its_end_is_replayed() {
    let mut tab = Tab::new();
    tab.win();
    [Undo, Redo, Undo].into_iter().for_each(|action| tab.send(action));
    tab.reload();
    tab.play("771");
    tab.reload();
    let tally = tab.profile().facts.totals().levels[Level::Classic as usize];
    assert_eq!((tab.status(), tab.wins(), <[u32; 4]>::from(tally)), ("You win", 1, [1, 1, 0, 0]));
}

#[test]
fn the_computers_first_move_cannot_be_undone() {
    let mut tab = Tab::new();
    tab.choose(Choice::Starter(Starter::Computer));
    tab.new_game();
    tab.play("4");
    tab.send(Undo);
    assert_eq!((tab.moves(), tab.status()), ("4", "Your turn"));
}

#[test]
fn the_player_and_the_computer_can_start_by_turns() {
    let mut tab = Tab::new();
    tab.choose(Choice::Starter(Starter::Turns));
    for status in ["Your turn", "Thinking", "Your turn"] {
        tab.new_game();
        assert_eq!(tab.status(), status);
        tab.play("44");
    }
}
