//! What a screen reader is given to say.

use super::harness::{Tab, column};
use crate::components::board::words;
use crate::machine::action::{Action, Topic};
use crate::model::people::preferences::Choice;
use crate::screens::play::PlayAction;

/// A game against the computer, for a player who has already been told how to ask.
fn game(moves: &str) -> Tab {
    let mut tab = Tab::new();
    tab.choose(Choice::KnowsOfAsking(true));
    tab.new_game();
    tab.play(moves);
    tab
}

/// All that is said while `act` runs.
fn heard(tab: &mut Tab, act: impl FnOnce(&mut Tab)) -> Vec<String> {
    let before = tab.app().narrator.log.back().map_or(0, |entry| entry.0);
    act(tab);
    tab.app().narrator.log.iter().filter(|entry| entry.0 > before).map(|entry| entry.1.clone()).collect()
}

fn ask(tab: &mut Tab, topic: Topic) -> String {
    heard(tab, |tab| tab.send(Action::Describe(topic))).concat()
}

#[test]
fn a_round_is_the_two_moves_and_whose_turn_it_is() {
    let said = heard(&mut game("44"), |tab| tab.play("35"));
    assert_eq!(said, ["You: column 3, row 1.", "Computer: column 5, row 1. Your turn."]);
}

#[test]
fn a_loss_is_the_move_then_the_four_then_the_result_once() {
    let said = heard(&mut game("1212127"), |tab| {
        tab.play("2");
        tab.settle();
    });
    let said = said.join(" ");
    let end = "Computer: column 2, row 4. The winning line runs from column 2, row 1 to column 2, row 4. Computer wins.";
    assert!(said.starts_with(end), "{said}");
    assert_eq!(said.matches("Computer wins").count(), 1, "{said}");
}

#[test]
fn the_ways_to_ask_are_told_once_even_after_a_reload() {
    let mut tab = Tab::new();
    let tips = |said: Vec<String>| said.iter().filter(|words| words.contains("press B to hear")).count();
    assert_eq!(tips(heard(&mut tab, |tab| tab.play("4455"))), 1);
    tab.save();
    tab.reload();
    assert_eq!(tips(heard(&mut tab, |tab| tab.play("11"))), 0);
}

#[test]
fn the_same_wrong_move_and_the_same_hint_are_answered_each_time() {
    let (mut trainer, mut play) = (Tab::at("#/openings/tower-1"), game("4455"));
    for _ in 0..3 {
        let said = heard(&mut trainer, |tab| tab.tap(1)).concat();
        assert!(said.contains("You tried column 1.") && said.contains("column 4"), "{said}");
        let said = heard(&mut play, |tab| drop(tab.take_hint())).concat();
        assert!(said.contains("Column 3 wins"), "{said}");
    }
}

#[test]
fn a_cross_is_told_when_a_disc_could_land_on_it() {
    let mut tab = Tab::at("#/openings/neighbour-1");
    let mut crosses = Vec::new();
    for column in [4, 4, 4, 3, 3, 3, 6, 1] {
        let said = heard(&mut tab, |tab| {
            tab.tap(column);
            tab.fire_timers();
        });
        crosses.extend(said.concat().split_once("with a cross: ").map(|(_, squares)| squares.to_owned()));
    }
    assert_eq!(crosses, ["column 2, row 1."]);
}

#[test]
fn a_lesson_says_that_its_picture_is_not_the_exercise() {
    let tab = Tab::at("#/learn/blocking");
    assert!(tab.speech().ends_with("That board is only an example. “Try it” opens the exercise."));
}

#[test]
fn a_player_can_ask_for_the_board_the_last_moves_each_row_and_the_lines() {
    let mut tab = game("443355");
    assert_eq!(
        ask(&mut tab, Topic::Board),
        "You are blue. From the bottom: Column 3: blue, yellow. Column 4: blue, yellow. Column 5: blue, yellow."
    );
    assert_eq!(
        ask(&mut tab, Topic::LastMoves),
        "Move 6. Computer: column 5, row 2. Move 5. You: column 5, row 1. Move 4. Computer: column 3, row 2."
    );
    let rows = [(); 3].map(|()| ask(&mut tab, Topic::NextRow));
    assert_eq!(rows, ["Row 1: blue in 3, 4, 5.", "Row 2: yellow in 3, 4, 5.", "Row 1: blue in 3, 4, 5."]);
    assert_eq!(
        ask(&mut tab, Topic::Lines(column(2))),
        "Column 2, row 1. Across: here, blue, blue, blue. Rising to the right: here, yellow."
    );
    assert_eq!(
        ask(&mut tab, Topic::Lines(column(3))),
        "Column 3, row 3. Upwards: blue, yellow, here. Falling to the right: here, yellow, blue."
    );
}

#[test]
fn asking_is_no_help_and_naming_the_threats_is() {
    let mut tab = game("443355");
    let is_helped = |tab: &Tab| tab.profile().current_game().unwrap().round.assisted;
    for topic in [Topic::Board, Topic::LastMoves, Topic::NextRow, Topic::Lines(column(2)), Topic::Coach] {
        assert!(!ask(&mut tab, topic).contains("threat"));
    }
    assert!(!is_helped(&tab));
    let said = heard(&mut tab, |tab| tab.send(PlayAction::ShowThreats(true))).concat();
    assert!(said.contains("column 2, row 1") && is_helped(&tab), "{said}");
}

#[test]
fn the_same_answer_twice_is_said_twice() {
    let mut tab = game("44");
    let [first, second] = [(); 2].map(|()| ask(&mut tab, Topic::Board));
    assert!(first != second && first == second.trim_end());
}

#[test]
fn a_drop_button_tells_its_column_and_where_a_disc_would_land() {
    let tab = game("11111144");
    let told = [1, 4, 7].map(|number| words::column(&tab.app().state.board_view.board, column(number)));
    assert_eq!(
        told,
        [
            "blue, yellow, blue, yellow, blue, yellow.",
            "blue, yellow. Lands in row 3.",
            "empty. Lands in row 1."
        ]
    );
}

#[test]
fn a_position_is_summed_up_when_it_opens() {
    for address in ["#moves=4453", "#/analyse/4453"] {
        let mut tab = game("");
        let said = heard(&mut tab, |tab| {
            tab.visit(address);
            tab.settle();
        });
        let discs = "From the bottom: Column 3: yellow. Column 4: blue, yellow. Column 5: blue. Move 4.";
        assert_eq!(said.concat().matches(discs).count(), 1, "{said:?}");
    }
}
