//! What is said, drawn and felt when a game ends.

use four_engine::{Level, Player, Side, Solver, seeded_rng};

use crate::app::tests::harness::{Tab, after};
use crate::machine::action::Action;
use crate::machine::command::Command;
use crate::machine::sound::Sound;
use crate::model::game::tally::Ending;
use crate::model::game::tree::TreeStep;
use crate::model::people::preferences::Choice;
use crate::screens::play::PlayAction;
use crate::screens::play::suggestion::Suggestion;

fn offers_second_try(tab: &Tab) -> bool {
    Suggestion::after_game(tab.machine(), &tab.app().state) == Some(Suggestion::TryAgain)
}

#[test]
fn a_loss_is_told_in_a_sentence_and_one_button_opens_that_move_again() {
    let mut tab = after(1, 1, 0);
    tab.new_game();
    tab.play("12723272");
    assert_eq!(tab.app().state.board_view.coach.sentence, "You did not block a threat at move 7.");
    assert!(offers_second_try(&tab) && tab.job.is_none());
    // The review may have been left somewhere else before.
    for _ in 0..2 {
        tab.send(PlayAction::TryAgain);
        tab.think();
        assert_eq!((tab.moves(), tab.status()), ("127232", "Your turn"));
        assert_eq!(tab.coach(), "Move 7: you played column 7. Block the threat.");
        tab.send(Action::Step(TreeStep::Start));
        tab.visit("");
    }
    assert_eq!(tab.status(), "Computer wins");
}

#[test]
fn a_four_that_the_loser_could_have_made_is_told_before_the_block_that_was_missed() {
    let mut tab = Tab::started();
    tab.play("12121272");
    assert_eq!(tab.app().state.board_view.coach.sentence, "You could have made four at move 7.");
    tab.send(PlayAction::TryAgain);
    tab.think();
    assert_eq!(tab.moves(), "121212");
    tab.tap(1);
    tab.settle();
    assert!(tab.status() == "Solved" && tab.app().state.board_view.game.position().is_over());
}

#[test]
fn a_second_try_that_begins_before_the_ending_says_why() {
    let mut tab = Tab::started();
    tab.play("24244674552264364627277575");
    assert_eq!(
        tab.app().state.board_view.coach.sentence,
        "From move 22 on, the computer made a threat with every move."
    );
    tab.send(PlayAction::TryAgain);
    tab.think();
    assert!(tab.moves().len() < 20);
    assert_eq!(tab.app().state.board_view.coach.note, "By move 21 it was too late, so try from here.");
}

#[test]
fn a_second_try_at_a_game_that_was_lost_in_the_opening_says_so_and_sets_no_exercise() {
    let mut tab = Tab::started();
    tab.play("4465246446726355254663");
    tab.send(PlayAction::TryAgain);
    tab.think();
    assert!(
        tab.status().ends_with("review") && tab.coach().contains("came in the opening"),
        "{}",
        tab.coach()
    );
}

#[test]
fn every_loss_has_its_sentence_and_either_a_moment_that_can_be_solved_or_a_lost_opening() {
    let mut solver = Solver::with_table_bytes(0);
    let games = (0..24).map(|seed| {
        Player::play_game([Level::Easy, Level::Classic].map(Player::from), &mut seeded_rng(seed), &mut solver)
    });
    let losses: Vec<_> = games.filter(|game| game.len() % 2 == 0 && game.len() < 42).collect();
    assert!(losses.len() >= 12);
    let mut tab = Tab::new();
    for game in losses {
        tab.new_game();
        tab.play(&game.to_string());
        assert!(tab.app().state.board_view.coach.sentence.contains("move"), "{game}: {}", tab.coach());
        tab.send(PlayAction::TryAgain);
        tab.think();
        assert!(game.to_string().starts_with(tab.moves()), "{game}");
        if tab.app().state.board_view.coach.reason.contains("came in the opening") {
            continue;
        }
        assert_eq!((Side::after(tab.moves().len()), tab.status()), (Side::First, "Your turn"), "{game}");
        tab.solve();
    }
}

#[test]
fn a_win_a_friends_loss_and_a_game_of_two_players_offer_no_second_try() {
    let mut duel = Tab::at("#moves=1212127&players=2");
    duel.tap(2);
    for tab in [after(1, 1, 0), Tab::at("#moves=12121272"), duel] {
        assert!(
            tab.app().state.board_view.game.position().is_over() && !offers_second_try(&tab),
            "{}",
            tab.moves()
        );
    }
}

#[test]
fn discs_and_endings_are_felt_only_where_vibration_is_on() {
    let felt = |tab: &Tab| -> Vec<Sound> {
        let felt =
            |command: &Command| if let Command::Vibrate(sound) = command { Some(*sound) } else { None };
        tab.commands.iter().filter_map(felt).collect()
    };
    let mut tab = after(1, 1, 0);
    assert_eq!(felt(&tab), []);
    tab.choose(Choice::Vibration(true));
    tab.win();
    assert!(felt(&tab).len() == 8 && felt(&tab).contains(&Sound::End(Ending::Win)));
    assert!(!tab.commands.iter().any(|command| matches!(command, Command::PlaySound(_))));
}
