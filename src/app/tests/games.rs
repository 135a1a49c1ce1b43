//! No game in progress is lost, to a button, a link or another tab.

use four_engine::Level;

use super::harness::Tab;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::people::preferences::Choice;
use crate::screens::play::{Play, PlayAction};
use crate::screens::record::{RecordAction, RecordPage, pairs};

fn playing(moves: &str) -> Tab {
    let mut tab = Tab::started();
    tab.play(moves);
    tab
}

fn shown_opponent(tab: &Tab) -> Opponent {
    tab.machine::<Play>().shown_opponent(&tab.app().state)
}

#[test]
fn new_game_sets_a_game_aside_also_from_the_review_of_an_old_one() {
    for review in ["", "#/review/1212121&level=classic"] {
        let mut tab = playing("4344");
        tab.visit(review);
        tab.new_game();
        assert_eq!((tab.moves(), tab.address()), ("", ""));
        tab.reload();
        tab.back_to_my_game();
        assert_eq!(tab.moves(), "4344");
    }
}

#[test]
fn back_to_my_game_goes_round_every_game_that_was_set_aside() {
    let mut tab = Tab::new();
    let games: Vec<String> = (0..30).map(|index| format!("{}{}", index % 7 + 1, index / 7 + 1)).collect();
    for moves in &games {
        tab.new_game();
        tab.play(moves);
    }
    for moves in games.iter().rev().cycle().skip(1).take(31) {
        tab.back_to_my_game();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_tab_that_has_heard_nothing_catches_up_before_it_acts() {
    type Act = fn(&mut Tab);
    let acts: [(Act, &str); 2] =
        [(|tab| tab.tap(7), "4344557"), (|tab| tab.choose(Choice::Opponent(Level::Hard.into())), "434455")];
    for (act, expected) in acts {
        let mut stale = playing("4344");
        Tab::open(&stale.device).play("55");
        act(&mut stale);
        assert_eq!(stale.moves(), expected);
        stale.reload();
        assert_eq!(stale.moves(), expected);
        assert!(stale.profile().games_set_aside().next().is_none());
    }
}

#[test]
fn two_tabs_each_win_a_game_and_both_show_two() {
    let mut first = Tab::new();
    let mut second = Tab::open(&first.device);
    first.win();
    second.win();
    first.send(DeviceEvent::Refresh);
    assert_eq!((first.wins(), second.wins()), (2, 2));
}

#[test]
fn tabs_that_show_one_game_follow_each_other_and_count_it_once() {
    let mut first = playing("12");
    let mut second = Tab::open(&first.device);
    second.play("1212");
    second.send(PlayAction::Undo);
    first.send(DeviceEvent::Refresh);
    assert_eq!(first.moves(), "1212");
    first.play("121");
    second.tap(1);
    assert_eq!((second.status(), second.wins(), first.wins()), ("You win", 1, 1));
}

#[test]
fn tabs_that_show_one_game_ask_for_the_same_move() {
    let first = playing("4");
    let second = Tab::open(&first.device);
    assert_eq!(first.job.unwrap().seed, second.job.unwrap().seed);
}

#[test]
fn tabs_that_part_have_two_games_and_two_wins() {
    for refuses_reads in [false, true] {
        let mut first = playing("12");
        let mut second = Tab::open(&first.device);
        first.device.fill_up();
        first.device.state().refuses_reads = refuses_reads;
        first.play("12");
        first.device.recover();
        second.play("34");
        first.play("121");
        second.play("34343");
        first.send(DeviceEvent::Refresh);
        assert_eq!([&first, &second].map(|tab| (tab.status(), tab.wins())), [("You win", 2); 2]);
        first.reload();
        assert_eq!((first.moves(), second.moves(), first.wins()), ("1212121", "123434343", 2));
    }
}

#[test]
fn a_move_that_another_tab_wrote_over_in_the_same_instant_is_kept() {
    let mut first = playing("12");
    let mut second = Tab::open(&first.device);
    let before = first.device.state().values.clone();
    first.tap(3);
    first.device.state().values = before;
    second.tap(5);
    first.send(DeviceEvent::Refresh);
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves()), ("123", "125"));
}

#[test]
fn each_tab_reloads_into_its_own_game() {
    let mut first = playing("4344");
    let mut second = Tab::open(&first.device);
    second.new_game();
    second.play("11");
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves()), ("4344", "11"));
}

#[test]
fn each_setting_changes_alone_and_a_game_keeps_its_level() {
    let mut first = playing("44");
    let mut second = Tab::open(&first.device);
    first.choose(Choice::Sound(true));
    second.choose(Choice::Opponent(Level::Hard.into()));
    first.reload();
    let preferences = first.profile().preferences;
    assert_eq!(
        (preferences.sound, preferences.opponent.level().unwrap(), first.level()),
        (true, Level::Hard, Level::Classic)
    );
    assert_eq!(shown_opponent(&first), Level::Classic.into());
    second.tap(1);
    assert_eq!(second.level(), Level::Classic);
    for tab in [&mut second, &mut first] {
        tab.new_game();
        assert_eq!((tab.level(), shown_opponent(tab)), (Level::Hard, Level::Hard.into()));
    }
}

#[test]
fn a_link_changes_no_game_in_progress_and_one_with_moves_no_setting() {
    for (link, setting) in [("#moves=4132&level=beginner", Level::Hard), ("#level=beginner", Level::Beginner)]
    {
        let mut own = Tab::started();
        own.choose(Choice::Opponent(Level::Hard.into()));
        own.play("44");
        let other = Tab::load(&own.device, Default::default(), link);
        own.reload();
        assert_eq!(
            (own.moves(), own.level(), other.profile().preferences.opponent.level().unwrap()),
            ("44", Level::Hard, setting)
        );
        assert_eq!(shown_opponent(&own), Level::Hard.into());
        own.new_game();
        assert_eq!((own.level(), shown_opponent(&own)), (setting, setting.into()));
    }
}

#[test]
fn after_links_back_to_my_game_is_the_players_own_as_last_played() {
    for played_on in ["", "55"] {
        let mut tab = playing("11");
        let mut other = Tab::open(&tab.device);
        tab.visit("#moves=44");
        tab.play(played_on);
        tab.visit("#moves=66");
        assert_eq!(tab.moves(), "66");
        other.play("22");
        tab.back_to_my_game();
        assert_eq!(tab.moves(), "1122");
    }
}

#[test]
fn every_finished_game_is_kept_and_only_own_ones_against_the_computer_count() {
    let mut tab = Tab::new();
    tab.choose(Choice::TwoPlayers(true));
    tab.lose();
    tab.visit("#moves=121212");
    tab.play("1");
    tab.visit("#/review/121212&level=hard");
    tab.send(Action::PlayOn);
    tab.play("1");
    tab.visit("#moves=1212121");
    tab.reload();
    let games: Vec<_> =
        tab.profile().facts.games().map(|(_, game)| (game.origin, game.rival.is_human())).collect();
    assert_eq!(games, [(Origin::Own, true), (Origin::Shared, false), (Origin::Practice, false)]);
    assert_eq!(
        (tab.wins(), &*pairs(&RecordPage::default(), &tab.app().state)),
        (0, "Blue 0, Yellow 1, draws 0")
    );
}

#[test]
fn finished_games_do_not_pile_up_among_the_open_ones() {
    let mut tab = playing("44");
    (0..50).for_each(|_| tab.win());
    assert!(tab.device.keys("open.").len() < 12);
    tab.back_to_my_game();
    assert_eq!(tab.moves(), "44");
}

#[test]
fn a_level_chosen_just_before_new_game_leaves_the_old_game_at_its_own() {
    let mut tab = playing("44");
    [Level::Easy, Level::Beginner].into_iter().for_each(|level| tab.choose(Choice::Opponent(level.into())));
    tab.new_game();
    assert_eq!(tab.level(), Level::Beginner);
    tab.back_to_my_game();
    assert_eq!(tab.level(), Level::Classic);
}

#[test]
fn back_to_my_game_never_leads_to_a_friends() {
    for own in ["11", ""] {
        let mut tab = playing(own);
        tab.visit("#moves=44");
        tab.play("55");
        tab.new_game();
        let target = tab.profile().game_to_return_to().map(|game| game.round.game().to_string());
        assert_eq!(target.unwrap_or_default(), own);
    }
}

#[test]
fn a_game_that_is_deleted_while_another_tab_shows_it_stays_deleted() {
    let mut shown = playing("44");
    let mut other = shown.beside("");
    other.new_game();
    other.visit("#/record");
    other.send(RecordAction::Discard(shown.profile().current.unwrap()));
    shown.send(DeviceEvent::Refresh);
    assert_eq!(
        (shown.moves(), shown.alert(AlertKind::Reply)),
        ("", Some("That game was deleted in another tab."))
    );
    assert_eq!(shown.beside("").profile().games.unfinished().count(), 0);
}

#[test]
fn a_link_with_no_moves_starts_no_game_and_sets_none_aside() {
    assert_eq!(Tab::at("#level=hard").status(), "Press Start");
    let mut tab = playing("35");
    tab.visit("#moves=&level=hard");
    assert_eq!((tab.moves(), tab.profile().preferences.opponent), ("35", Level::Hard.into()));
    assert!(tab.app().state.alerts.all().is_empty() && tab.profile().games_set_aside().next().is_none());
}

#[test]
fn a_game_in_progress_outlives_any_number_of_links_and_still_counts() {
    let mut tab = playing("121212");
    for _ in 0..30 {
        tab.visit("#moves=44&level=hard");
        tab.play("55");
    }
    tab.reload();
    tab.back_to_my_game();
    tab.play("1");
    assert_eq!((tab.moves(), tab.level(), tab.wins()), ("1212121", Level::Classic, 1));
}

#[test]
fn a_linked_game_does_not_count_even_if_it_is_undone_to_the_empty_board() {
    let mut tab = Tab::at("#moves=12");
    tab.send(PlayAction::Undo);
    assert_eq!(tab.moves(), "");
    tab.play("1212121");
    assert_eq!((tab.status(), tab.wins()), ("You win", 0));
}

#[test]
fn a_new_game_in_a_stale_tab_leaves_another_tabs_game_to_return_to() {
    let mut stale = playing("1212121");
    let mut other = Tab::open(&stale.device);
    other.new_game();
    other.play("3535");
    stale.new_game();
    stale.play("44");
    stale.reload();
    stale.back_to_my_game();
    assert_eq!(stale.moves(), "3535");
}

#[test]
fn a_past_game_opens_in_review_without_disturbing_the_one_in_play() {
    let mut tab = playing("1212121");
    tab.new_game();
    tab.play("4");
    let late = tab.computer_move(7);
    tab.visit("#/record");
    let past = tab.profile().facts.games().next().unwrap().0;
    tab.send(RecordAction::Review(past));
    tab.send(late);
    tab.settle();
    assert_eq!((tab.moves(), tab.status()), ("1212121", "You win · review"));
    tab.visit("");
    assert_eq!((tab.moves(), tab.status()), ("4", "Thinking"));
}
