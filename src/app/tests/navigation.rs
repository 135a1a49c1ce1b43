//! Addresses, links and the browser's history.

use four_engine::Level;
use proptest::prelude::*;
use strum::IntoEnumIterator;

use super::harness::{Device, Tab, seeded};
use crate::app::input::Input;
use crate::machine::action::Action;
use crate::machine::address::Address;
use crate::machine::alerts::AlertKind;
use crate::machine::command::{Command, SharedLink};
use crate::machine::route::{FriendAddress, PuzzleSource, PuzzleSourceKind, Route, RouteKind, Sheet};
use crate::screens::loading::Loading;
use crate::screens::play::PlayAction;

/// The screen and some addresses of each kind of route. A new kind does not compile until it is listed here.
fn samples(kind: RouteKind) -> (&'static str, Vec<&'static str>) {
    match kind {
        RouteKind::Play => ("play", vec![""]),
        RouteKind::Review => (
            "review",
            vec![
                "#/review/445&level=easy&you=yellow&practice",
                "#/review/445&players=2&friend=yellow",
                "#/review/445&level=hard&first=computer&shared",
            ],
        ),
        RouteKind::Puzzles => ("puzzles", PuzzleSourceKind::iter().flat_map(puzzle_samples).collect()),
        RouteKind::PuzzleHistory => ("puzzle-history", vec!["#/puzzles/history"]),
        RouteKind::Learn => ("learn", vec!["#/learn"]),
        RouteKind::Lesson => ("lesson", vec!["#/learn/blocking"]),
        RouteKind::Openings => ("openings", vec!["#/openings"]),
        RouteKind::OpeningPractice => ("opening-practice", vec!["#/openings/practice", "#/openings/wing-3"]),
        RouteKind::Analyse => ("analyse", vec!["#/analyse"]),
        RouteKind::SetUp => ("analyse", vec!["#/analyse/setup"]),
        RouteKind::Record => ("record", vec!["#/record"]),
        RouteKind::Help => ("help", vec!["#/help"]),
        RouteKind::Friend => ("friend", vec!["#/friend"]),
        RouteKind::Friends => ("friends", vec!["#/friends"]),
        RouteKind::Players => ("players", vec!["#/players"]),
    }
}

fn puzzle_samples(kind: PuzzleSourceKind) -> Vec<&'static str> {
    match kind {
        PuzzleSourceKind::Rated => vec!["#/puzzles"],
        PuzzleSourceKind::Daily => vec!["#/puzzles/daily", "#/puzzles/daily/2027-03-02"],
        PuzzleSourceKind::Mistakes => vec!["#/puzzles/mistakes"],
        PuzzleSourceKind::Missed => vec!["#/puzzles/missed"],
        PuzzleSourceKind::Practice => vec!["#/puzzles/practice/chain"],
        PuzzleSourceKind::Shared => vec!["#/puzzles/4455"],
    }
}

#[test]
fn every_route_opens_its_screen_and_a_reload_keeps_it() {
    for kind in RouteKind::iter() {
        let (screen, fragments) = samples(kind);
        for fragment in fragments {
            let mut tab = Tab::at(fragment);
            tab.reload();
            let route = &tab.app().state.route;
            assert_eq!((route.into(), tab.screen_name(), route.fragment()), (kind, screen, fragment.into()));
        }
    }
    assert_eq!(["#help", "#record"].map(|anchor| Tab::at(anchor).screen_name()), ["help", "record"]);
}

#[test]
fn what_was_spoken_of_a_board_is_not_left_on_another_screen() {
    let mut tab = Tab::started();
    assert!(tab.speech().starts_with("New game. Your turn."));
    tab.visit("#/help");
    assert_eq!(tab.speech(), "");
}

#[test]
fn a_link_that_comes_before_its_screen_opens_when_that_has_loaded() {
    let mut tab = Tab::without_screens(&Device::default(), "#/analyse/4453");
    assert!(tab.app().late_screens.is_waiting() && tab.commands.contains(&Command::LoadScreens));
    tab.send(Input::ScreensLoaded(None));
    assert!(tab.machine::<Loading>().has_failed);
    assert_eq!(tab.address(), "#/analyse/4453", "a reload would lose the link");
    tab.load_screens();
    assert_eq!(
        (tab.address(), tab.app().late_screens.is_waiting(), tab.moves()),
        ("#/analyse", false, "4453")
    );
}

#[test]
fn a_game_in_any_notation_its_hint_and_its_ending_need_no_other_screen() {
    let mut tab = Tab::without_screens(&Device::default(), "#moves=d1d2e1e2&level=hard");
    tab.send(Action::Hint);
    tab.think();
    assert!(tab.moves() == "4455" && tab.coach().starts_with("Column 3 wins"));
    tab.lose();
    assert!(tab.coach().starts_with("You could have made four at move 7."));
    assert!(!tab.commands.contains(&Command::LoadScreens));
}

#[test]
fn a_player_who_has_gone_back_to_play_stays_there_when_the_screens_load() {
    for address in ["#/record", "#/puzzles/daily", "#/analyse/44"] {
        let mut tab = Tab::without_screens(&Device::default(), "");
        tab.visit(address);
        tab.go_back();
        tab.play("4");
        tab.load_screens();
        assert_eq!((tab.screen_name(), tab.address(), tab.moves()), ("play", "", "4"));
    }
}

#[test]
fn a_screen_that_loads_under_settings_leaves_the_sheet_its_address() {
    let mut tab = Tab::without_screens(&Device::default(), "#/analyse/44");
    tab.send(Action::OpenSettings);
    tab.load_screens();
    assert_eq!(tab.address(), "#options");
    tab.send(Action::CloseSettings);
    assert_eq!((tab.moves(), tab.address()), ("44", "#/analyse"));
}

#[test]
fn back_leaves_a_review_and_a_sheet_and_the_game_outlives_both() {
    let mut tab = Tab::started();
    tab.play("4");
    tab.visit("#/review/4");
    tab.send(Action::OpenSettings);
    assert_eq!((tab.address(), tab.screen_name()), ("#options", "review"));
    tab.go_back();
    assert_eq!((tab.app().state.sheet, tab.screen_name()), (None, "review"));
    tab.go_back();
    tab.think();
    assert_eq!((tab.moves().len(), tab.status()), (2, "Your turn"));
}

/// A tab that has come from Help to Play, and has double-tapped the opponent.
fn with_opponents_open() -> Tab {
    let mut tab = Tab::at("#/help");
    tab.send(Action::Go(Route::Play));
    tab.send(PlayAction::OpenPicker);
    tab.send(PlayAction::OpenPicker);
    tab
}

#[test]
fn closing_the_list_of_opponents_in_any_way_stays_on_play_and_leaves_no_entry() {
    let ways: [fn(&mut Tab); 5] = [
        Tab::go_back,
        |tab| tab.send(PlayAction::ClosePicker),
        |tab| tab.send(PlayAction::Pick(Some(Level::Hard.into()))),
        |tab| tab.send(PlayAction::Pick(None)),
        |tab| tab.tap(4),
    ];
    for (close, reloads) in ways.into_iter().flat_map(|close| [(close, false), (close, true)]) {
        let mut tab = with_opponents_open();
        if reloads {
            tab.reload();
        }
        assert_eq!(tab.app().state.sheet, Some(Sheet::Opponents));
        close(&mut tab);
        tab.send(PlayAction::ClosePicker);
        assert_eq!((tab.app().state.sheet, tab.screen_name()), (None, "play"));
        assert_eq!(tab.history, ["#/help", ""]);
    }
}

#[test]
fn a_friend_chosen_from_the_list_of_opponents_takes_over_its_entry() {
    let mut tab = with_opponents_open();
    tab.send(Action::Go(Route::Friend(FriendAddress::New)));
    tab.go_back();
    assert_eq!((tab.app().state.sheet, tab.screen_name(), tab.history.len()), (None, "play", 2));
}

#[test]
fn the_list_of_opponents_lies_over_no_screen_but_play() {
    let mut tab = Tab::at("#/help");
    tab.visit("#opponents");
    assert_eq!((tab.app().state.sheet, tab.screen_name(), tab.address()), (None, "play", ""));
}

fn tap_twelve_tabs(mut tab: Tab) -> Tab {
    for _ in 0..3 {
        for route in [Route::Puzzles(PuzzleSource::Rated), Route::Learn, Route::Analyse, Route::Record] {
            tab.send(Action::Go(route));
        }
    }
    tab
}

#[test]
fn a_browser_keeps_an_entry_for_each_tab() {
    assert_eq!(tap_twelve_tabs(Tab::new()).history.len(), 13);
}

#[test]
fn an_installed_game_keeps_only_play_behind_a_tab_wherever_it_was_launched() {
    for launch in ["", "#/puzzles/daily", "#options"] {
        let mut tab = tap_twelve_tabs(Tab::at(launch).installed());
        assert_eq!(tab.history, ["", "#/record"]);
        tab.send(Action::Go(Route::Play));
        assert_eq!(tab.history, [""]);
    }
}

#[test]
fn an_installed_game_keeps_the_steps_within_a_tab_until_another_is_chosen() {
    let mut tab = Tab::of_family(1, &["Ann", "Mia"]).installed();
    tab.send(Action::Go(Route::Learn));
    tab.send(Action::Go(Route::Openings));
    tab.send(Action::OpenSettings);
    assert_eq!(tab.history, ["", "#/learn", "#/openings", "#options"]);
    tab.send(Action::Go(Route::Players));
    assert_eq!(tab.history, ["", "#/players"]);
    tab.switch_to("Mia");
    assert_eq!(tab.history, [""]);
}

#[test]
fn back_from_the_analysis_of_a_review_returns_to_it_in_an_installed_game() {
    let mut tab = Tab::at("#/review/4453").installed();
    tab.send(Action::Analyse);
    tab.go_back();
    assert_eq!(tab.screen_name(), "review");
}

#[test]
fn every_spelling_of_a_link_opens_the_same() {
    let spellings = [
        "4453",
        "4 4 5 3",
        "4,4,5,3",
        "4%204%205%203",
        "4+4+5+3",
        "ddec",
        "DDEC",
        "4-4-5-3",
        "d1%20d2%20e1%20c1",
    ];
    let endings = [
        "&level=hard",
        "&level=Hard.",
        "&amp;level=hard)",
        "%26level%3Dhard",
        "&utm=x&level=hard",
        "&level=hard%20look%20here",
    ];
    for (moves, rest) in spellings.into_iter().flat_map(|moves| endings.map(|rest| (moves, rest))) {
        let tab = Tab::at(&format!("#moves={moves}{rest}"));
        assert_eq!((tab.moves(), tab.level(), tab.address()), ("4453", Level::Hard, ""), "{moves}{rest}");
    }
    for (fragment, moves) in [
        ("#4453", "4453"),
        ("#moves=4453.", "4453"),
        ("#moves=4453%20look", "4453"),
        ("#moves=d1d2d3", "444"),
    ] {
        assert_eq!(Tab::at(fragment).moves(), moves, "{fragment}");
    }
}

#[test]
fn a_bad_link_names_the_cause_and_keeps_the_game() {
    let megabyte = format!("#moves={}", "4".repeat(1_000_000));
    let long_level = format!("#level={}", "é".repeat(500_000));
    for (fragment, cause) in [
        ("#moves=48", "At move 2, “8” is not a column"),
        ("#moves=0123", "At move 1, “0” is not a column"),
        ("#moves=1111111", "At move 7, column 1 is full"),
        ("#moves=12121212", "At move 8, the game is already over"),
        ("#moves=44&level=wizard", "“wizard” is not a level"),
        ("#moves=%3Cimg%3E", "At move 1"),
        ("#moves=%ff", "At move 1, “U+FFFD” is not a column"),
        (&long_level, "…” is not a level"),
        ("#first=me", "“first” must be"),
        ("#players=3", "“players” must be 1 or 2"),
        (&megabyte, "At move 7, column 4 is full"),
        ("#/learn/juggling", "no lesson"),
        ("#/nowhere", "no screen"),
        ("#/puzzles/daily/2027-02-30", "not a date"),
        ("#/puzzles/daily/99999-01-01", "not a date"),
        ("#/puzzles/48", "At move 2"),
        ("#/analyse/4(4", "needs both its brackets"),
    ] {
        let mut tab = Tab::started();
        tab.play("35");
        tab.visit(fragment);
        let alert = tab.alert(AlertKind::Reply).unwrap_or_default();
        assert!(alert.contains(cause) && alert.len() < 300, "{fragment:.40}: {alert}");
        tab.visit("");
        tab.reload();
        assert_eq!(tab.moves(), "35");
    }
}

#[test]
fn a_shared_link_opens_what_was_shared() {
    for (fragment, status) in [
        ("#moves=445&level=hard", "Yellow to move"),
        ("#moves=445&level=hard&first=computer&you=yellow", "Your turn"),
        ("#moves=445&level=easy&first=computer", "Your turn"),
        ("#moves=445&players=2", "Yellow’s turn"),
        ("#moves=445&first=computer&players=2", "Blue’s turn"),
    ] {
        let mut tab = Tab::at(fragment);
        tab.send(Action::Share);
        assert_eq!(tab.status(), status);
        assert_eq!(
            tab.commands.pop(),
            Some(Command::Share(SharedLink { text: String::new(), fragment: fragment.into() }))
        );
    }
}

proptest! {
    #![proptest_config(seeded(9))]

    #[test]
    fn any_fragment_leads_somewhere_whose_address_leads_there_again(
        fragment in "#?(/(analyse|puzzles|puzzles/daily|review|learn)/|moves=)?([0-8()&=%-]|at=|name=|level=|\\PC){0,24}"
    ) {
        let route: Route = Tab::at(&fragment).app().state.route.clone();
        prop_assert_eq!(Address::parse(&route.fragment()), Address::Screen(route));
    }
}
