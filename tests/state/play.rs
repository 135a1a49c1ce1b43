use four_engine::Level;
use four_in_a_row::search::{Question, Reply};
use four_in_a_row::state::{Ending, Event, Sound, Starter, Topic};

use crate::harness::{Tab, column};

#[test]
fn a_game_goes_from_start_to_a_counted_win() {
    let mut tab = Tab::new();
    tab.play("4");
    assert_eq!((tab.status().as_str(), tab.moves().as_str()), ("Press Start", ""));
    tab.send(Event::NewGame);
    tab.play("1");
    assert_eq!((tab.status().as_str(), tab.session.speech()), ("Thinking", "You: column 1, row 1."));
    tab.send(Event::Drop(column(1)));
    tab.play("2");
    assert_eq!(tab.session.speech(), "Computer: column 2, row 1. Your turn.");
    tab.play("12121");
    assert_eq!((tab.status().as_str(), tab.wins()), ("You win", 1));
    assert_eq!(tab.session.speech(), "You: column 1, row 4. You win.");
}

#[test]
fn a_real_worker_answers_at_every_level() {
    for level in Level::ALL {
        let mut tab = Tab::at(&format!("moves=4&level={level}"));
        tab.think();
        assert_eq!((tab.moves().len(), tab.status().as_str()), (2, "Your turn"));
    }
}

#[test]
fn a_full_column_is_refused_each_time_aloud() {
    let mut tab = Tab::started();
    tab.play("1111111");
    let first = tab.session.speech().to_owned();
    tab.play("1");
    assert_eq!(
        (tab.moves().as_str(), tab.status().as_str(), first.as_str()),
        ("111111", "Your turn", "Column 1 is full.")
    );
    assert_ne!(tab.session.speech(), first);
}

#[test]
fn the_old_move_never_lands() {
    let interruptions: [fn(&mut Tab); 5] = [
        |tab| tab.send(Event::NewGame),
        |tab| tab.send(Event::Undo),
        |tab| tab.set(|settings| settings.level = Level::Hard),
        |tab| tab.send(Event::Link("moves=4".into())),
        |tab| [Event::Undo, Event::Redo].into_iter().for_each(|event| tab.send(event)),
    ];
    for interrupt in interruptions {
        let mut tab = Tab::started();
        tab.play("4");
        let late = tab.reply(7);
        interrupt(&mut tab);
        tab.send(late);
        assert!(!tab.moves().contains('7'));
    }
}

#[test]
fn a_level_change_asks_again_and_the_record_credits_the_weakest_level() {
    let mut tab = Tab::started();
    tab.play("121");
    tab.set(|settings| settings.level = Level::Perfect);
    assert!(matches!(tab.request.as_ref().unwrap().question, Question::Move(_, Level::Perfect)));
    tab.play("2121");
    let record = &tab.session.ledger().record;
    assert_eq!((record.tally(Level::Classic).wins, record.tally(Level::Perfect).wins), (1, 0));
}

#[test]
fn undo_and_redo_move_by_whole_rounds() {
    let mut tab = Tab::started();
    tab.play("44536");
    for (event, moves) in [
        (Event::Undo, "4453"),
        (Event::Undo, "44"),
        (Event::Undo, ""),
        (Event::Undo, ""),
        (Event::Redo, "44"),
        (Event::Redo, "4453"),
        (Event::Redo, "44536"),
    ] {
        tab.send(event);
        assert_eq!(tab.moves(), moves);
    }
    assert_eq!(tab.status(), "Thinking");
    tab.send(Event::Undo);
    tab.play("1");
    assert!(!tab.session.round().unwrap().can_redo());
}

#[test]
fn a_game_counts_once_however_its_end_is_replayed() {
    let mut tab = Tab::new();
    tab.win();
    tab.send(Event::Undo);
    tab.send(Event::Redo);
    tab.send(Event::Undo);
    tab.reload();
    tab.play("771");
    tab.reload();
    assert_eq!((tab.status().as_str(), tab.wins()), ("You win", 1));
    assert_eq!(<[u32; 4]>::from(tab.session.ledger().record.tally(Level::Classic)), [1, 1, 0, 0]);
}

#[test]
fn a_loss_that_is_undone_into_a_win_is_one_aided_win() {
    let mut tab = Tab::started();
    tab.play("12121272");
    assert_eq!(tab.status(), "Computer wins");
    tab.send(Event::Undo);
    tab.play("1");
    assert_eq!(<[u32; 4]>::from(tab.session.ledger().record.tally(Level::Classic)), [1, 0, 0, 0]);
}

#[test]
fn who_starts_can_be_the_computer_or_by_turns() {
    let mut tab = Tab::new();
    tab.set(|settings| settings.starter = Starter::Computer);
    tab.send(Event::NewGame);
    tab.play("4");
    tab.send(Event::Undo);
    assert_eq!((tab.moves().as_str(), tab.status().as_str()), ("4", "Your turn"));

    tab.set(|settings| settings.starter = Starter::Turns);
    for expected in ["Your turn", "Thinking", "Your turn"] {
        tab.send(Event::NewGame);
        assert_eq!(tab.status(), expected);
        tab.play("4");
    }
}

#[test]
fn two_players_undo_a_move_at_a_time_and_leave_the_count_alone() {
    let mut tab = Tab::started();
    tab.set(|settings| settings.two_players = true);
    tab.play("1212121");
    assert_eq!((tab.status().as_str(), tab.wins(), &tab.request), ("Blue wins", 0, &None));
    tab.send(Event::Undo);
    tab.send(Event::Undo);
    assert_eq!((tab.moves().as_str(), tab.status().as_str()), ("12121", "Yellow’s turn"));
}

#[test]
fn a_failed_worker_is_restarted_once_and_then_the_player_can_retry() {
    let mut tab = Tab::started();
    tab.play("1111114");
    let full_column = tab.reply(1);
    tab.send(full_column);
    assert_eq!(
        (tab.workers_stopped, tab.status().as_str(), tab.notice(Topic::Stalled)),
        (1, "Thinking", None)
    );
    tab.send(Event::WorkerFailed);
    assert!(tab.notice(Topic::Stalled).is_some() && tab.request.is_none());
    assert_eq!(tab.status(), "Thinking stopped");
    tab.send(Event::RetryWorker);
    tab.play("4");
    assert_eq!((tab.moves().as_str(), tab.notice(Topic::Stalled)), ("11111144", None));
}

#[test]
fn rubbish_is_not_a_reply() {
    for text in
        ["", "1", "1 move", "1 move 8", "1 move 4 4", "x move 4", "1 column 4 99", "1 review -1 0 0 4", "{}"]
    {
        assert_eq!(Reply::parse(text), None, "{text}");
    }
}

#[test]
fn sound_is_off_until_it_is_turned_on() {
    let mut tab = Tab::started();
    tab.play("121212");
    assert_eq!(tab.sounds, []);
    tab.set(|settings| settings.sound = true);
    tab.play("1");
    assert_eq!(tab.sounds, [Sound::Drop(3), Sound::End(Ending::Win)]);
}
