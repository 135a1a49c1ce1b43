//! A game against the computer or a friend.

use four_engine::Level;

use crate::app::tests::harness::{Tab, column};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::board_view::Mood;
use crate::machine::command::Command;
use crate::machine::event::DeviceEvent;
use crate::machine::example::ExampleKind;
use crate::machine::game_in_play::GameAction;
use crate::machine::sound::Sound;
use crate::model::game::lineup::Colour;
use crate::model::game::tally::Ending;
use crate::model::game::tree::TreeStep;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::{Choice, Starter};
use crate::screens::play::action::PlayAction;
use crate::screens::play::buttons::{chips, more};
use crate::screens::play::suggestion::Suggestion;

fn tally(tab: &Tab, level: Level) -> [u32; 4] {
    tab.profile().facts.totals().levels[level as usize].into()
}

fn hint(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.send(Action::Hint);
    tab.think();
    tab
}

#[test]
fn a_tap_on_a_column_starts_the_game_and_each_move_is_announced() {
    let mut tab = Tab::new();
    assert_eq!(tab.status(), "Press Start");
    tab.play("1");
    assert_eq!((tab.status(), tab.speech()), ("Thinking", "New game. You: column 1, row 1."));
    tab.tap(1);
    tab.play("2");
    assert!(tab.speech().starts_with("Computer: column 2, row 1. Your turn."));
    tab.play("12121");
    let four = "The winning line runs from column 1, row 1 to column 1, row 4.";
    assert!(tab.speech().starts_with(&format!("You: column 1, row 4. {four} You win.")) && tab.wins() == 1);
}

#[test]
fn a_real_worker_answers_at_every_level_and_its_move_waits_until_it_is_due() {
    for level in Level::ALL {
        let mut tab = Tab::at(&format!("#moves=4&level={level}"));
        tab.send(PlayAction::PlayOn);
        tab.think();
        assert_eq!((tab.moves().len(), tab.status()), (2, "Your turn"));
    }
    let mut tab = Tab::started();
    tab.play("4");
    tab.send(tab.computer_move(4));
    assert_eq!(tab.moves(), "4");
}

#[test]
fn every_level_wins_when_it_can_and_blocks_when_it_must() {
    for level in Level::ALL {
        for (moves, reply, status) in [("1212726", 2, "Computer wins"), ("17171", 1, "Your turn")] {
            let mut tab = Tab::at(&format!("#moves={moves}&level={level}"));
            tab.send(PlayAction::PlayOn);
            tab.think();
            assert_eq!((tab.moves(), tab.status()), (&*format!("{moves}{reply}"), status), "{level}");
        }
    }
}

#[test]
fn a_game_of_two_players_that_was_set_aside_is_offered_again_after_a_reload() {
    for address in ["", "#/review/1212121"] {
        let mut tab = Tab::at("#players=2");
        tab.play("4344");
        tab.visit(address);
        tab.new_game();
        assert_eq!(tab.moves(), "");
        tab.reload();
        tab.press(chips(&tab.app().state), "Back to my game");
        assert_eq!(tab.moves(), "4344");
    }
}

#[test]
fn an_unfinished_game_can_be_reviewed_and_then_goes_on() {
    let mut tab = Tab::at("#moves=4453");
    tab.press(more(tab.machine(), &tab.app().state), "Review");
    tab.think();
    assert!(tab.coach().starts_with("This game is not over after 4 moves."), "{}", tab.coach());
    tab.go_back();
    assert_eq!(tab.status(), "Your turn");
    tab.tap(4);
    tab.think();
    assert!(tab.moves().starts_with("44534") && tab.status() == "Your turn");
}

#[test]
fn a_full_column_is_refused_each_time_in_sight_and_aloud() {
    let mut tab = Tab::started();
    tab.play("1111111");
    let first = (tab.speech().to_owned(), tab.app().state.board_view.board.refusal);
    assert_eq!(first, ("Column 1 is full.".into(), Some((column(1), 0))));
    tab.play("1");
    assert!(tab.speech() != first.0 && tab.app().state.board_view.board.refusal != first.1);
    assert_eq!((tab.moves(), tab.status()), ("111111", "Your turn"));
}

#[test]
fn the_old_move_never_lands() {
    let interruptions: [fn(&mut Tab); 4] = [
        Tab::new_game,
        |tab| tab.send(PlayAction::Undo),
        |tab| tab.visit("#moves=4"),
        |tab| [PlayAction::Undo, PlayAction::Redo].into_iter().for_each(|action| tab.send(action)),
    ];
    for (index, interrupt) in interruptions.into_iter().enumerate() {
        let mut tab = Tab::started();
        tab.play("4");
        let late = tab.computer_move(7);
        interrupt(&mut tab);
        tab.send(late);
        tab.fire_timers();
        assert!(!tab.moves().contains('7'), "{index}");
    }
}

#[test]
fn the_record_credits_the_games_own_level_and_one_ending_a_game() {
    let mut tab = Tab::started();
    tab.play("121");
    tab.choose(Choice::Opponent(Level::Perfect.into()));
    tab.play("21272");
    for _ in 0..2 {
        tab.send(PlayAction::Undo);
        tab.reload();
        tab.play("1");
    }
    assert_eq!((tally(&tab, Level::Classic), tally(&tab, Level::Perfect)), ([1, 0, 0, 0], [0; 4]));
}

#[test]
fn every_kind_of_help_makes_a_win_aided() {
    let helps: [fn(&mut Tab); 5] = [
        |tab| tab.send(Action::Hint),
        |tab| [true, false].into_iter().for_each(|is_on| tab.send(PlayAction::ShowThreats(is_on))),
        |tab| tab.choose(Choice::Verdicts(true)),
        |tab| tab.send(Action::Analyse),
        |tab| tab.visit("#/review/12"),
    ];
    for help in helps {
        let mut tab = Tab::started();
        tab.play("12");
        help(&mut tab);
        tab.visit("");
        tab.play("12121");
        assert_eq!(tally(&tab, Level::Classic), [1, 0, 0, 0]);
    }
}

#[test]
fn a_win_offers_the_next_level_and_only_the_first_is_a_triumph() {
    let mut tab = Tab::new();
    let suggestion = |tab: &Tab| Suggestion::after_game(tab.machine(), &tab.app().state);
    for mood in [Mood::Triumphant, Mood::Happy] {
        tab.win();
        assert_eq!(suggestion(&tab), Some(Suggestion::Opponent(Level::Hard.into())));
        assert_eq!(tab.app().state.board_view.mood, mood);
    }
}

#[test]
fn two_players_have_a_tally_in_which_the_last_ending_of_a_game_stands() {
    let mut tab = Tab::started();
    tab.choose(Choice::TwoPlayers(true));
    tab.play("1212121");
    assert_eq!((tab.status(), tab.coach(), &tab.job), ("Blue wins", "Yellow starts the next game.", &None));
    tab.send(PlayAction::Undo);
    tab.play("72");
    let tally = PairScore::all(tab.profile())[0].tally;
    assert_eq!((tab.status(), tally.wins, tally.losses, tab.wins()), ("Yellow wins", 0, 1, 0));
}

#[test]
fn a_failed_worker_is_restarted_once_and_then_the_player_can_retry() {
    let mut tab = Tab::started();
    tab.play("1111114");
    tab.send(tab.computer_move(1));
    assert!(tab.commands.contains(&Command::StopWorker) && tab.status() == "Thinking");
    tab.send(DeviceEvent::WorkerFailed);
    assert!(tab.alert(AlertKind::Stalled).is_some() && tab.job.is_none());
    assert_eq!(tab.status(), "Thinking stopped");
    tab.send(Action::Retry(AlertKind::Stalled));
    tab.play("4");
    assert_eq!((tab.moves(), tab.alert(AlertKind::Stalled)), ("11111144", None));
}

#[test]
fn without_the_book_the_player_is_told_and_a_hint_says_what_it_can() {
    let mut tab = Tab::at("#moves=17171&first=computer");
    tab.send(DeviceEvent::Book(false));
    assert_eq!(tab.alert(AlertKind::Book), None);
    tab.send(Action::Hint);
    assert!(tab.alert(AlertKind::Book).is_some() && tab.coach().contains("Block column 1"));
    tab.send(DeviceEvent::Book(true));
    assert_eq!(tab.alert(AlertKind::Book), None);
}

#[test]
fn a_hint_marks_judges_and_explains_but_plays_nothing() {
    let tab = hint("#moves=4455");
    let board = &tab.app().state.board_view.board;
    assert_eq!(
        tab.coach(),
        "Column 3 wins for you in 2 moves. It makes two threats at once, and only one can be blocked."
    );
    assert_eq!(
        (tab.moves(), board.markup.marks.count(), board.labels[2].unwrap().moves),
        ("4455", 2, Some(2))
    );
}

#[test]
fn a_line_is_worded_as_an_example_with_the_square_that_the_fight_is_about() {
    let tab = hint("#moves=445336272211");
    let view = &tab.app().state.board_view;
    let [square] = view.board.markup.marks.cells().collect::<Vec<_>>()[..] else { panic!("not one square") };
    let words = format!("towards four at column {}, row {}", square.column, square.row);
    assert!(tab.coach().starts_with("Column") && tab.coach().contains(&words), "{}", tab.coach());
    assert!(view.board.markup.ghosts.iter().any(|ghost| (ghost.number, ghost.colour) == (2, Colour::Yellow)));
    assert_eq!(view.example.as_ref().unwrap().kind, ExampleKind::BestLine);
}

#[test]
fn the_best_line_says_whose_move_it_is_and_end_goes_to_its_end() {
    let mut tab = hint("#moves=4&first=computer");
    tab.send(Action::OpenExample);
    tab.send(Action::Step(TreeStep::Forward));
    assert_eq!(tab.status(), "Example · Computer to move");
    tab.send(Action::Step(TreeStep::End));
    tab.think();
    assert_eq!((tab.moves().len(), tab.status()), (41, "Example · Computer wins"));
    tab.send(Action::CloseExample);
    assert_eq!((tab.moves(), tab.status()), ("4", "Your turn"));
}

#[test]
fn sound_is_off_until_it_is_turned_on() {
    let mut tab = Tab::started();
    tab.play("121212");
    tab.choose(Choice::Sound(true));
    tab.play("1");
    tab.commands.retain(|command| matches!(command, Command::PlaySound(_)));
    let drop = Sound::Drop(*tab.app().state.board_view.game.cells().last().unwrap(), Colour::Blue);
    assert_eq!(tab.commands, [Sound::End(Ending::Win), drop].map(Command::PlaySound));
}

#[test]
fn a_win_is_celebrated_once_and_choosing_two_players_then_starts_their_game() {
    let mut tab = Tab::new();
    tab.win();
    assert!(tab.app().state.board_view.board.fallen.any());
    tab.visit("#/record");
    tab.go_back();
    assert!(tab.app().state.board_view.board.fallen.is_empty());
    tab.choose(Choice::TwoPlayers(true));
    assert_eq!((tab.status(), tab.wins()), ("Blue’s turn", 1));
}

#[test]
fn while_a_plan_holds_each_hint_keeps_to_it() {
    let mut tab = hint("#moves=4444443555353312111553");
    assert!(tab.coach().contains("Otherwise play on top"), "{}", tab.coach());
    tab.play("37");
    tab.send(Action::Hint);
    tab.think();
    assert!(
        tab.coach()
            .starts_with("Column 7 wins for you. Play on top of the last disc, in column 7. The rule:"),
        "{}",
        tab.coach()
    );
}

#[test]
fn a_game_keeps_its_opponent_to_its_result_and_its_offer() {
    let mut tab = Tab::started();
    tab.play("12");
    tab.choose(Choice::Opponent(Level::Expert.into()));
    assert_eq!(tab.coach(), "This game stays against Classic, and your next one is against Expert.");
    tab.choose(Choice::TwoPlayers(true));
    tab.new_game();
    tab.back_to_my_game();
    tab.play("12121");
    assert_eq!(tab.coach(), "Your first win against Classic earns a star!");
    assert_eq!(tally(&tab, Level::Classic), [1, 1, 0, 0]);

    tab.beside("").choose(Choice::TwoPlayers(true));
    tab.send(Action::Game(GameAction::NewGameAgainst(Level::Easy.into())));
    assert_eq!((tab.status(), tab.level()), ("Your turn", Level::Easy));
}

#[test]
fn the_players_choice_of_a_level_ends_an_offer() {
    for level in [Level::Beginner, Level::Classic] {
        let mut tab = Tab::new();
        tab.win();
        tab.choose(Choice::Opponent(level.into()));
        tab.reload();
        assert_eq!(Suggestion::after_game(tab.machine(), &tab.app().state), Some(Suggestion::Review));
        tab.new_game();
        assert_eq!(tab.level(), level);
    }
}

#[test]
fn a_game_in_which_only_the_computer_has_moved_is_not_kept_and_takes_another_opponent() {
    let mut tab = Tab::new();
    tab.choose(Choice::Starter(Starter::Computer));
    for _ in 0..20 {
        tab.new_game();
        tab.play("4");
    }
    assert!(tab.profile().games_set_aside().next().is_none() && tab.device.keys("open.").len() < 10);
    tab.choose(Choice::TwoPlayers(true));
    assert_eq!((tab.moves(), tab.status()), ("", "Yellow’s turn"));
}

#[test]
fn a_game_whose_end_is_undone_can_be_returned_to_and_has_one_result() {
    for leave in [Tab::new_game, |tab: &mut Tab| tab.visit("#moves=44")] {
        let mut tab = Tab::new();
        tab.lose();
        (0..2).for_each(|_| tab.send(PlayAction::Undo));
        leave(&mut tab);
        tab.reload();
        tab.back_to_my_game();
        assert_eq!((tab.moves(), tab.profile().facts.games().count()), ("1212", 1));
    }
}

#[test]
fn a_game_that_is_undone_to_the_empty_board_takes_another_opponent() {
    let mut tab = Tab::started();
    tab.play("44");
    tab.send(PlayAction::Undo);
    tab.send(PlayAction::Pick(Some(Level::Beginner.into())));
    assert_eq!((tab.level(), tab.coach(), tab.profile().games_set_aside().count()), (Level::Beginner, "", 0));
}

#[test]
fn a_friends_game_is_told_in_colours_and_waits_for_play_on() {
    assert_eq!(
        [Tab::at("#moves=1212121").status(), Tab::at("#moves=12121272").status()],
        ["Blue wins", "Yellow wins"]
    );
    let mut tab = Tab::at("#moves=445");
    tab.settle();
    tab.reload();
    assert_eq!((tab.moves(), tab.status(), &tab.job), ("445", "Yellow to move", &None));
    tab.send(PlayAction::PlayOn);
    tab.think();
    assert_eq!((tab.moves().len(), tab.status()), (4, "Your turn"));

    tab.visit("#moves=1212726");
    tab.send(PlayAction::PlayOn);
    tab.think();
    assert_eq!(tab.status(), "Computer wins");
}

#[test]
fn a_level_that_is_chosen_before_the_first_disc_does_not_hold_back_the_offer_of_the_next() {
    let mut tab = Tab::started();
    tab.choose(Choice::Opponent(Level::Easy.into()));
    tab.play("1212121");
    assert_eq!(
        Suggestion::after_game(tab.machine(), &tab.app().state),
        Some(Suggestion::Opponent(Level::Classic.into()))
    );
}

#[test]
fn verdicts_that_are_kept_on_show_never_hold_up_a_move() {
    let mut tab = Tab::started();
    tab.choose(Choice::Verdicts(true));
    tab.play("12");
    assert_eq!((tab.moves(), tab.app().state.board_view.board.labels), ("12", [None; 7]));
    tab.think();
    assert!(tab.app().state.board_view.board.labels.iter().all(Option::is_some));
}
