//! A record is right after any merge, and no import is a surprise.

use four_engine::Level;

use super::players::{answer, wins};
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab, after};
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::machine::game_in_play::GameAction;
use crate::machine::request::StorageRequest;
use crate::model::game::lineup::Colour;
use crate::model::game::moves::Moves;
use crate::model::people::pair_scores::PairScore;
use crate::model::people::preferences::Choice;
use crate::model::record::experience::Experience;
use crate::model::record::game_rating::GameRating;
use crate::screens::play::{PairingAction, PlayAction};
use crate::screens::record::RecordAction;
use crate::screens::record::file::offers;
use crate::screens::record::rating::standing;
use crate::storage::tests::migration::old_game;

fn rating(tab: &Tab) -> u16 {
    GameRating::of(&tab.profile().facts).current()
}

/// Wins and loses by turns against `level`, two games a day from this day on.
fn level_with(level: Level, device: u64, first_day: i64, games: i64) -> Tab {
    let mut tab = after(device, 0, 0);
    tab.choose(Choice::Opponent(level.into()));
    for game in 0..games {
        tab.device.state().millis = (first_day * 2 + game) * DAY_MILLIS / 2;
        if game % 2 == 0 { tab.win() } else { tab.lose() }
    }
    tab
}

fn named(device: u64, name: &str, wins: usize) -> Tab {
    let mut tab = after(device, wins, 0);
    tab.request(StorageRequest::Rename(name.into()));
    tab.visit("#/record");
    tab
}

fn unfinished(tab: &Tab) -> Vec<String> {
    tab.profile().games.unfinished().map(|game| game.round.game().to_string()).collect()
}

/// Blue wins a game between these two players of the device.
fn duel(tab: &mut Tab, names: [&str; 2]) {
    tab.visit("");
    tab.send(PlayAction::Pick(None));
    for (colour, name) in Colour::ALL.into_iter().zip(names) {
        tab.send(PairingAction::Seat(colour, Some(tab.key_prefix_of(name))));
    }
    tab.win();
}

fn scores(tab: &Tab) -> Vec<String> {
    let line = |pair: &PairScore| {
        format!("{} {}-{} {}", pair.names[0], pair.tally.wins, pair.tally.losses, pair.names[1])
    };
    PairScore::all(tab.profile()).iter().map(line).collect()
}

#[test]
fn recent_play_decides_the_rating_in_either_order() {
    let (mut new, mut old) = (level_with(Level::Hard, 1, -20, 40), level_with(Level::Beginner, 2, -800, 200));
    let (alone, files) = (rating(&new), [new.export(), old.export()]);
    assert!(rating(&old) < 500 && alone > 1200);
    new.import(&files[1]);
    old.import(&files[0]);
    assert_eq!(rating(&new), rating(&old));
    assert!(rating(&new).abs_diff(alone) < 25, "{} and {alone}", rating(&new));
}

#[test]
fn a_game_played_now_comes_after_those_from_a_clock_that_is_ahead() {
    let mut tab = after(1, 0, 0);
    tab.import(level_with(Level::Hard, 2, 3000, 2).export());
    tab.win();
    assert_eq!(tab.streaks().0, 1);
}

#[test]
fn an_answer_with_no_games_behind_it_yields_whenever_it_was_given() {
    for day in [-30, 30] {
        let mut played = level_with(Level::Classic, 2, day, 1);
        let mut new = after(1, 0, 0);
        new.send(PlayAction::Answer(Experience::New));
        new.import(played.export());
        assert_eq!(rating(&new), rating(&played));
    }
}

#[test]
fn an_answer_stands_if_the_first_game_is_played_on_the_device_that_it_moved_to() {
    let (mut first, mut second) = (after(1, 0, 0), after(2, 0, 0));
    first.send(PlayAction::Answer(Experience::Good));
    second.import(first.export());
    second.lose();
    assert_eq!(GameRating::of(&second.profile().facts).history[0], 1200);
}

#[test]
fn another_persons_file_is_asked_about() {
    let unnamed = || after(1, 1, 0);
    for (mut here, mut there) in [
        (named(1, "Mia", 1), after(2, 5, 0)),
        (named(1, "Mia", 1), named(2, "Mia", 5)),
        (named(1, "Mia", 0), named(2, "Ann", 5)),
        (unnamed(), named(2, "Ann", 5)),
    ] {
        let before = here.device.state().values.clone();
        here.import(there.export());
        assert!(here.import_question().is_some() && here.device.state().values == before);
    }
}

#[test]
fn a_file_goes_unasked_into_an_empty_record_to_its_own_player_and_between_nameless_ones() {
    let mut named_later = after(2, 2, 0);
    let early = named_later.export();
    named_later.request(StorageRequest::Rename("Ann".into()));
    for (mut here, file) in [
        (after(1, 0, 0), named(2, "Ann", 5).export()),
        (named(1, "ann", 0), named(2, "Ann", 5).export()),
        (named_later, early),
        (after(1, 3, 0), after(2, 5, 0).export()),
    ] {
        here.import(file);
        assert!(here.import_question().is_none() && here.wins() > 0);
    }
}

#[test]
fn an_import_can_be_undone_after_a_reload_and_later_play_stays() {
    let (mut child, mut parent) = (named(1, "Mia", 1), named(2, "Ann", 5));
    parent.new_game();
    parent.play("44");
    let (before, file) = (rating(&child), parent.export());
    child.import(&file);
    answer(&mut child, "Mia");
    let report = format!("with 5 new games. Game rating: {before} → {}.", rating(&child));
    assert!(child.alert(AlertKind::Record).unwrap().contains(&report));
    (0..20).for_each(|_| child.win());
    let mut other = child.beside("");
    child.visit("#/record");
    child.reload();
    answer(&mut child, "Undo the last import");
    other.send(DeviceEvent::Refresh);
    for tab in [&child, &other, &child.beside("")] {
        assert_eq!((tab.wins(), tab.profile().facts.iter().len(), unfinished(tab)), (21, 21, vec![]));
    }
    assert_eq!(offers(child.machine(), &child.app().state), []);
    child.import(&file);
    assert!(child.import_question().is_some(), "the yes is undone too");
}

#[test]
fn undoing_an_import_takes_back_its_players_its_names_and_its_changes_to_games() {
    let mut home = after(1, 0, 0);
    home.new_game();
    home.play("1212");
    let mut away = after(2, 0, 0);
    away.import(home.export());
    away.back_to_my_game();
    away.play("121");
    away.request(StorageRequest::Rename("Ann".into()));
    away.request(StorageRequest::AddPlayer("Ben".into()));
    away.win();
    home.visit("#/record");
    home.import(away.export_all());
    answer(&mut home, "Player 1");
    assert_eq!((wins(&home), unfinished(&home)), ("Ann 1, Ben 1".into(), vec![]));
    answer(&mut home, "Undo the last import");
    assert_eq!((wins(&home), unfinished(&home)), ("Player 1 0".into(), vec!["1212".into()]));
}

#[test]
fn an_import_is_no_longer_offered_for_undoing_after_a_week() {
    let mut tab = after(1, 0, 0);
    tab.import(after(2, 1, 0).export());
    for (day, offered) in [(7, 1), (8, 0)] {
        tab.device.state().millis = day * DAY_MILLIS;
        let later = tab.beside("#/record");
        assert_eq!(offers(later.machine(), &later.app().state).len(), offered);
    }
}

#[test]
fn an_import_past_the_quota_saves_nothing_and_says_so_once() {
    let mut family = Tab::of_family(2, &["Ann", "Ben", "Mia"]);
    for name in ["Ann", "Ben", "Mia"] {
        family.switch_to(name);
        (0..40).for_each(|_| family.win());
    }
    let (file, mut outcomes) = (family.export_all(), Vec::new());
    for quota in (0..4000).step_by(100) {
        let mut tab = after(1, 0, 0);
        tab.device.state().quota = Some(quota);
        let answer = tab.import(&file);
        tab.device.state().quota = None;
        let outcome = (answer.matches("Nothing was saved").count(), wins(&tab));
        assert!(
            [(1, "Player 1 0"), (0, "Ann 40, Ben 40, Mia 40")].contains(&(outcome.0, &outcome.1)),
            "{quota}: {outcome:?}"
        );
        outcomes.push(outcome.0);
    }
    assert!(outcomes.contains(&0) && outcomes.contains(&1));
}

#[test]
fn a_rival_who_is_renamed_is_one_line_on_a_device_that_lacks_them() {
    let mut home = Tab::of_family(1, &["Ann", "Ben"]);
    duel(&mut home, ["Ann", "Ben"]);
    home.switch_to("Ben");
    home.request(StorageRequest::Rename("Benjamin".into()));
    duel(&mut home, ["Benjamin", "Ann"]);
    home.switch_to("Ann");
    let mut new = Tab::open(&Device::numbered(2));
    new.import(home.export());
    assert_eq!(scores(&new), ["Ann 1-1 Benjamin"]);
    new.request(StorageRequest::AddPlayer("Benjamin".into()));
    duel(&mut new, ["Ann", "Benjamin"]);
    new.switch_to("Ann");
    assert_eq!(scores(&new).len(), 2, "another Benjamin is another person");
}

#[test]
fn a_player_who_was_added_on_two_devices_is_one_rival_once_that_is_said() {
    let [mut first, mut second] = [1, 2].map(|device| Tab::of_family(device, &["Ann", "Ben"]));
    duel(&mut first, ["Ann", "Ben"]);
    duel(&mut second, ["Ann", "Ben"]);
    first.visit("#/record");
    first.import(second.export_all());
    for name in ["Ann", "Ben"] {
        answer(&mut first, name);
    }
    let mut alone = Tab::open(&Device::numbered(3));
    alone.import(first.export());
    assert_eq!([scores(&first), scores(&alone)], [["Ann 2-0 Ben"]; 2]);
    assert_eq!(first.import(second.export_all()).matches("here already").count(), 2);
}

#[test]
fn a_two_player_game_reaches_both_records_without_the_second_wasm_file() {
    let mut tab = Tab::without_screens(&Tab::of_family(1, &["Ann", "Ben"]).device, "");
    duel(&mut tab, ["Ann", "Ben"]);
    tab.reload();
    tab.switch_to("Ben");
    assert_eq!(scores(&tab), ["Ann 1-0 Ben"]);
}

#[test]
fn a_game_that_is_undone_and_played_on_elsewhere_is_the_same_game() {
    for (moves, expected) in [("33", (0, vec!["1233".to_owned()])), ("13141", (1, vec![]))] {
        let (mut home, mut away) = (after(1, 0, 0), after(2, 0, 0));
        home.new_game();
        home.play("1255");
        let early = home.export();
        away.import(&early);
        away.back_to_my_game();
        away.send(PlayAction::Undo);
        away.play(moves);
        home.import(away.export());
        home.import(&early);
        home.reload();
        assert_eq!((home.wins(), unfinished(&home)), expected);
    }
}

#[test]
fn a_game_that_is_won_on_two_devices_counts_once() {
    for merges_half_way in [false, true] {
        let (mut home, mut away) = (after(1, 0, 0), after(2, 0, 0));
        home.new_game();
        home.play("12");
        away.import(home.export());
        away.back_to_my_game();
        home.play("13");
        away.play("14");
        if merges_half_way {
            home.import(away.export());
        }
        home.play("131");
        away.play("141");
        home.import(away.export());
        assert_eq!((home.wins(), unfinished(&home)), (1, vec![]));
    }
}

#[test]
fn a_game_that_was_finished_under_version_2_ends_its_copy_here() {
    let mut home = Tab::started();
    home.play("1255");
    let result = Moves::of(&"1212121".parse().unwrap()).id_with(home.profile().current.unwrap());
    home.import(
        serde_json::json!({ "version": 2, "app": "four-in-a-row", "facts": [old_game(result, 1)] })
            .to_string(),
    );
    assert_eq!((home.wins(), unfinished(&home)), (1, vec![]));
}

#[test]
fn a_deleted_game_stays_deleted_everywhere_unless_it_has_been_played_on() {
    for (played_on, expected) in [("", vec![]), ("55", vec!["4455".to_owned()])] {
        let (mut home, mut away) = (after(1, 1, 0), after(2, 0, 0));
        home.new_game();
        home.play("44");
        away.import(home.export());
        away.back_to_my_game();
        away.play(played_on);
        home.visit("#/record");
        home.send(RecordAction::Discard(home.profile().current.unwrap()));
        let files = [home.export(), away.export()];
        home.import(&files[1]);
        away.import(&files[0]);
        assert_eq!([unfinished(&home), unfinished(&away)], [expected.clone(), expected]);
    }
}

#[test]
fn the_next_step_lies_above_the_best_level_that_was_beaten() {
    let mut tab = after(1, 0, 0);
    tab.send(Action::Game(GameAction::NewGameAgainst(Level::Hard.into())));
    tab.send(Action::Hint);
    tab.play("1212121");
    assert!(standing(&tab.app().state).starts_with("You start"));
    tab.send(Action::Game(GameAction::NewGameAgainst(Level::Beginner.into())));
    tab.play("1212121");
    assert!(standing(&tab.app().state).starts_with("Next up: Expert"));
    tab.choose(Choice::Opponent(Level::Perfect.into()));
    (0..2).for_each(|_| tab.win());
    assert_eq!(standing(&tab.app().state), "You have beaten the strongest level.");
}
