//! The question on the first screen, and the list of opponents.

use four_engine::Level;

use crate::app::tests::harness::{Device, Tab, after};
use crate::components::control::{ButtonState, Control};
use crate::model::game::opponent::Opponent;
use crate::model::record::experience::Experience;
use crate::model::record::game_rating::GameRating;
use crate::model::training::lesson::Lesson;
use crate::screens::play::action::PlayAction;
use crate::screens::play::machine::is_newcomer;
use crate::screens::play::picker::{entries, opener};
use crate::screens::play::today;
use crate::screens::play::welcome::suggestion;

fn ratings(tab: &Tab) -> Vec<u16> {
    GameRating::of(&tab.profile().facts).history.clone()
}

fn list(tab: &Tab) -> Vec<Control<PlayAction>> {
    entries(tab.machine(), &tab.app().state)
}

fn chosen(tab: &Tab) -> Vec<String> {
    list(tab)
        .into_iter()
        .filter(|entry| entry.look.state == ButtonState::Current)
        .map(|entry| entry.look.text)
        .collect()
}

#[test]
fn only_a_player_who_is_new_to_the_game_is_sent_to_the_picture_lessons() {
    for (experience, lesson) in Experience::ALL.into_iter().zip([0, 2, 2]) {
        let mut tab = Tab::new();
        tab.send(PlayAction::Answer(experience));
        assert_eq!(Lesson::next_for(&tab.profile().facts), Some(Lesson::ALL[lesson]));
    }
}

#[test]
fn the_latest_answer_sets_the_first_rating_and_opponent_and_suggests_where_to_begin() {
    let mut tab = Tab::new();
    assert_eq!((ratings(&tab), suggestion(&tab.app().state)), (vec![500], vec![]));
    for (answer, rating, address) in [
        (Experience::Good, 1200, "#/openings"),
        (Experience::New, 300, "#/learn/four-in-a-row"),
        (Experience::Played, 700, "#/puzzles"),
    ] {
        tab.send(PlayAction::Answer(answer));
        tab.reload();
        assert_eq!((ratings(&tab), tab.status()), (vec![rating], "Press Start"));
        assert_eq!(suggestion(&tab.app().state)[0].look.href.as_deref(), Some(address));
        assert!(!today::is_shown(tab.machine(), &tab.app().state), "the first screen stays simple");
    }
    tab.tap(4);
    assert_eq!(tab.profile().current_game().unwrap().round.rival.even_match().unwrap().rating(), 700);
}

#[test]
fn an_answer_travels_in_the_file_and_none_is_taken_after_a_game() {
    let mut tab = Tab::new();
    let mut stale = tab.beside("");
    tab.send(PlayAction::Answer(Experience::Good));
    tab.lose();
    stale.send(PlayAction::Answer(Experience::New));
    assert!(!is_newcomer(&stale.app().state));
    let mut elsewhere = Tab::open(&Device::numbered(7));
    elsewhere.import(tab.export());
    assert_eq!(ratings(&tab)[0], 1200);
    assert_eq!([ratings(&stale), ratings(&elsewhere)], [ratings(&tab), ratings(&tab)]);
}

#[test]
fn one_list_has_every_opponent_each_with_a_face_and_a_line_of_its_own() {
    let list = list(&after(1, 1, 0));
    let names: Vec<&str> = list.iter().map(|entry| &*entry.look.text).collect();
    assert_eq!(
        names.join(", "),
        "Even match, Beginner, Easy, Classic, Hard, Expert, Perfect, Two players, Play a friend"
    );
    for entry in &list {
        let alike = list
            .iter()
            .filter(|other| other.look.icon == entry.look.icon || other.look.detail == entry.look.detail);
        assert!(
            entry.look.icon.is_some() && entry.look.detail.is_some() && alike.count() == 1,
            "{}",
            entry.look.text
        );
        assert_eq!(entry.look.class.contains("beaten"), entry.look.text == "Classic");
    }
}

#[test]
fn another_level_waits_for_the_next_game_and_another_kind_of_game_sets_this_one_aside() {
    let mut tab = Tab::started();
    tab.play("44");
    tab.send(PlayAction::OpenPicker);
    tab.send(PlayAction::Pick(Some(Level::Hard.into())));
    assert_eq!(tab.app().state.sheet, None);
    assert_eq!((tab.moves(), tab.level(), chosen(&tab)), ("44", Level::Classic, vec!["Hard".into()]));
    assert_eq!(opener(tab.machine(), &tab.app().state)[0].look.detail.as_deref(), Some("Next game"));

    tab.send(PlayAction::Pick(None));
    assert_eq!((tab.moves(), tab.status(), chosen(&tab)), ("", "Blue’s turn", vec!["Two players".into()]));
    tab.play("12");
    tab.send(PlayAction::Pick(Some(Opponent::EvenMatch)));
    assert_eq!((tab.moves(), tab.status(), chosen(&tab)), ("", "Your turn", vec!["Even match".into()]));
    assert_eq!(tab.profile().games_set_aside().count(), 2);
}
