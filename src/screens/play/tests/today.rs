//! Today, and the way through the day's practice.

use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::model::training::lesson::Lesson;
use crate::model::training::practice::DayTask;
use crate::screens::learn::LessonAction;
use crate::screens::openings::PracticeAction;
use crate::screens::play::PlayAction;
use crate::screens::play::buttons::chips;
use crate::screens::play::today::TodayView;
use crate::screens::puzzles::PuzzleAction;

/// The line on Play, with the button's detail in place of the button.
fn line(tab: &Tab) -> Option<String> {
    let TodayView { standing, button } = TodayView::of(tab.machine(), &tab.app().state)?;
    Some(
        button.into_iter().fold(standing, |line, button| format!("{line} [{}]", button.look.detail.unwrap())),
    )
}

fn pending(tab: &Tab) -> Vec<DayTask> {
    DayTask::pending(&tab.profile().facts, tab.device.clock())
}

fn offer(tab: &Tab) -> Option<&str> {
    tab.app().state.board_view.next_today.as_deref()
}

fn sleep(tab: &mut Tab) {
    tab.device.state().millis += DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
}

fn finish_first_lesson(tab: &mut Tab) {
    for step in 0..Lesson::FIRST.length() {
        assert_eq!(offer(tab), None);
        tab.send(LessonAction::Begin(step));
        tab.follow_the_coach();
    }
    assert_eq!(offer(tab), Some("Done for today"));
    tab.send(Action::Today);
}

#[test]
fn it_greets_a_returning_player_with_a_game_unfinished_too_and_leaves_at_the_first_disc() {
    let mut tab = Tab::new();
    tab.play("44");
    tab.reload();
    assert_eq!(line(&tab), None);
    sleep(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 0 [Today’s puzzle]");
    tab.play("1212121");
    assert_eq!((tab.status(), line(&tab)), ("You win", None));
    tab.reload();
    assert!(line(&tab).is_some());
}

#[test]
fn one_button_leads_through_what_is_due_the_puzzle_and_a_lesson_and_then_says_that_the_day_is_done() {
    let mut tab = Tab::new().beside("");
    tab.play("41414171");
    sleep(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 0 [Your mistakes]");
    tab.send(Action::Today);
    tab.think();
    assert_eq!(offer(&tab), None);
    tab.solve();
    assert_eq!(offer(&tab), Some("Next: Today’s puzzle"));
    tab.send(Action::Today);
    tab.reload();
    tab.solve();
    assert_eq!(offer(&tab), Some("Next: Lesson"));
    tab.send(Action::Today);
    finish_first_lesson(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 1 · Done for today ✓");
    tab.lose();
    assert_eq!(pending(&tab), []);

    tab.visit("#/puzzles/daily");
    assert_eq!((tab.status(), offer(&tab)), ("Solved", None));
    tab.visit("");
    sleep(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 1 [Your mistakes]");
}

#[test]
fn mistakes_that_are_skipped_do_not_hold_the_day_up() {
    let mut tab = Tab::new().beside("");
    tab.play("41414171");
    sleep(&mut tab);
    tab.send(Action::Today);
    tab.think();
    tab.send(PuzzleAction::Next);
    assert_eq!((tab.status(), offer(&tab)), ("Done for now", Some("Next: Today’s puzzle")));
    tab.send(Action::Today);
    tab.solve();
    tab.send(Action::Today);
    tab.reload();
    finish_first_lesson(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 1 · Done for today ✓");
    sleep(&mut tab);
    assert_eq!(line(&tab).unwrap(), "Streak: 1 [Your mistakes]");
}

#[test]
fn it_is_back_after_a_game_between_two_people() {
    let mut tab = Tab::new();
    tab.win();
    tab.reload();
    tab.send(PlayAction::Pick(None));
    assert_eq!(line(&tab), None);
    tab.play("1212121");
    sleep(&mut tab);
    assert!(line(&tab).is_some());
    tab.new_game();
    tab.reload();
    assert!(line(&tab).is_some());
}

#[test]
fn openings_join_once_begun_and_are_done_only_when_a_line_is() {
    let mut tab = Tab::new();
    tab.win();
    let has = |tab: &Tab, task| pending(tab).contains(&task);
    assert!(!has(&tab, DayTask::NewOpening));

    let mut tab = Tab::at("#/openings/practice");
    for _ in 0..3 {
        tab.solve();
        tab.send(PracticeAction::Next);
    }
    assert!(has(&tab, DayTask::NewOpening) && line(&tab.beside("")).is_some());
    for _ in 0..6 {
        tab.solve();
        tab.send(PracticeAction::Next);
    }
    assert!(!has(&tab, DayTask::NewOpening) && !has(&tab, DayTask::DueOpenings));
    sleep(&mut tab);
    assert_eq!(line(&tab.beside("")).unwrap(), "Streak: 0 [Openings to repeat]");
}

#[test]
fn what_was_said_of_yesterdays_game_makes_way_for_it() {
    let mut tab = Tab::new();
    tab.lose();
    tab.reload();
    assert_ne!(tab.coach(), "");
    tab.device.state().millis += DAY_MILLIS;
    tab.reload();
    assert_eq!((tab.status(), tab.coach()), ("Computer wins", ""));
}

#[test]
fn the_games_that_wait_for_the_player_are_one_line_even_during_a_game() {
    let mut tab = Tab::started();
    tab.play("44");
    let first_chip = |tab: &mut Tab| {
        tab.visit("");
        chips(&tab.app().state).remove(0).look
    };
    for count in 1..=60 {
        let mut friend = Tab::load(&Device::numbered(count), Default::default(), "#/friend");
        friend.tap(4);
        tab.visit(&friend.send_link());
        let chip = first_chip(&mut tab);
        assert_eq!(chip.text, format!("Friends waiting for you: {count}"));
        assert_eq!(chip.href.unwrap() == "#/friends", count > 1);
    }
    assert_eq!(chips(&tab.app().state).len(), 1);
}
