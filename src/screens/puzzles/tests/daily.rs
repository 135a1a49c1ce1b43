//! A daily puzzle belongs to a date.

use four_engine::PuzzlePack;

use super::{open, tally};
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::machine::action::Action;
use crate::machine::command::SharedLink;
use crate::machine::event::DeviceEvent;
use crate::machine::today;
use crate::model::clock::Day;
use crate::model::training::puzzles::daily;
use crate::model::training::puzzles::pack::puzzle_id;
use crate::screens::puzzles::calendar::{days, month_of};
use crate::screens::puzzles::machine::PuzzleAction;
use crate::screens::puzzles::view::{title, tools};

/// The address of the daily puzzle for the day on which the harness's clock starts.
const FIRST_DAY: &str = "#/puzzles/daily/2027-01-04";

fn streak(tab: &Tab) -> (u32, u32) {
    let streak = daily::streak(&tab.profile().facts, tab.device.clock());
    (streak.current, streak.best)
}

fn solve_daily(device: &Device, day: i64, offset_hours: i32) -> Tab {
    device.state().millis = day * DAY_MILLIS;
    device.state().offset_minutes = 60 * offset_hours;
    let mut tab = open(device, "/daily");
    tab.solve();
    tab
}

#[test]
fn the_daily_puzzle_gets_harder_through_the_week_and_does_not_repeat_for_years() {
    let pack = PuzzlePack::from_bytes(PuzzlePack::BUNDLED).unwrap();
    let monday = Device::default().clock().today();
    assert_eq!(monday.weekday(), 0);
    let puzzles: Vec<_> =
        (0..7 * 52 * 9).map(|day| daily::puzzle(pack.puzzles(), Day(monday.0 + day)).unwrap()).collect();
    assert!(puzzles.chunks(7).all(|week| week.is_sorted_by_key(|puzzle| puzzle.difficulty)));
    assert_eq!(
        puzzles
            .iter()
            .map(|puzzle| puzzle_id(puzzle.game.position()))
            .collect::<std::collections::HashSet<_>>()
            .len(),
        puzzles.len()
    );
}

#[test]
fn midnight_a_flight_and_a_wrong_clock_lose_no_streak() {
    let device = Device::default();
    solve_daily(&device, 0, 0);
    device.state().millis = DAY_MILLIS;
    let mut late = open(&device, "/daily");
    device.state().millis = 2 * DAY_MILLIS;
    late.solve();
    assert_eq!(streak(&late), (2, 2), "it counts for the day on which it was opened");
    solve_daily(&device, 2, -10);
    let mut tab = solve_daily(&device, 3, 13);
    assert_eq!(streak(&tab), (4, 4), "the date line left out a day");

    device.state().millis = -400 * DAY_MILLIS;
    assert_eq!(streak(&tab), (4, 4));
    solve_daily(&device, 900, 13);
    tab = solve_daily(&device, 4, 13);
    assert_eq!(streak(&tab), (5, 5));
    let text = "Four in a Row puzzle, 2027-01-09\n🟩 🔥5\n".into();
    assert_eq!(tab.share(), SharedLink { text, fragment: "#/puzzles/daily/2027-01-09".into() });
}

#[test]
fn the_shared_result_shows_misses_and_hints_of_the_first_solve_and_no_column() {
    let result = |tab: &mut Tab| tab.share().text.lines().nth(1).map(str::to_owned);
    let mut tab = open(&Device::default(), "/daily");
    tab.guess_wrongly();
    tab.send(Action::Hint);
    tab.reload();
    tab.guess_wrongly();
    assert_eq!(result(&mut tab), None);
    tab.solve();
    tab.send(PuzzleAction::StartAgain);
    tab.solve();
    assert_eq!(result(&mut tab).unwrap(), "🟥🟥💡🟩 🔥1");
    tab.device.state().millis = DAY_MILLIS;
    assert_eq!(result(&mut tab.beside(FIRST_DAY)).unwrap(), "🟥🟥💡🟩");
}

#[test]
fn a_day_that_is_missed_ends_the_streak_and_the_best_stays() {
    let device = Device::default();
    solve_daily(&device, 0, 0);
    let tab = solve_daily(&device, 1, 0);
    device.state().millis = 3 * DAY_MILLIS;
    assert_eq!(streak(&tab), (0, 2));
}

#[test]
fn after_midnight_daily_is_todays_and_one_that_is_under_way_is_finished_for_its_own_date() {
    let mut tab = open(&Device::default(), "/daily");
    let yesterdays = tab.moves().to_owned();
    tab.send(Action::Hint);
    tab.device.state().millis = DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
    assert_eq!((tab.address(), tab.moves()), (FIRST_DAY, &*yesterdays));
    tab.visit("#/puzzles/daily");
    assert_eq!(tab.moves(), tab.beside("#/puzzles/daily/2027-01-05").moves());
    assert_ne!(tab.moves(), yesterdays);
    tab.solve();
    tab.visit(FIRST_DAY);
    tab.solve();
    assert_eq!(streak(&tab), (2, 2));
}

#[test]
fn next_morning_a_solved_puzzle_gives_way_and_an_open_one_is_dated_with_one_tap_to_todays() {
    for is_solved in [true, false] {
        let mut tab = open(&Device::default(), "/daily");
        if is_solved {
            tab.solve();
        }
        tab.device.state().millis = DAY_MILLIS;
        tab.send(DeviceEvent::Refresh);
        if !is_solved {
            assert!(title(tab.machine(), &tab.app().state).contains("2027"));
            tab.press(tools(tab.machine(), &tab.app().state), "Today’s puzzle");
        }
        assert_eq!(
            (tab.status(), tab.moves()),
            ("Your turn", tab.beside("#/puzzles/daily/2027-01-05").moves())
        );
    }
}

#[test]
fn a_streak_lives_while_yesterdays_puzzle_can_save_it_and_a_late_solve_has_its_own_mark() {
    let device = Device::default();
    solve_daily(&device, 1, 0);
    device.state().millis = 2 * DAY_MILLIS;
    let mut tab = open(&device, "/daily");
    tab.send(Action::Hint);
    device.state().millis = 3 * DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
    assert_eq!(today::streak(&tab.app().state).current, 1);

    tab.visit(FIRST_DAY);
    tab.solve();
    let names =
        Vec::from_iter(days(tab.machine(), &tab.app().state).into_iter().filter_map(|day| day.look.name));
    let marked = Vec::from_iter(names.iter().filter_map(|name| Some(name.rsplit_once("solved")?.1)));
    assert_eq!(marked, [" on another day", ""], "{names:?}");
}

#[test]
fn a_late_start_on_yesterdays_puzzle_does_not_bring_a_lapsed_streak_back() {
    let device = Device::default();
    solve_daily(&device, 0, 0);
    device.state().millis = 2 * DAY_MILLIS;
    let mut tab = open(&device, "/daily/2027-01-05");
    tab.guess_wrongly();
    assert_eq!(
        (today::streak(&tab.app().state).current, today::unfinished_daily(&tab.app().state)),
        (0, None)
    );
}

#[test]
fn a_shared_link_opens_its_own_date_and_a_solved_one_shows_as_solved() {
    let mut tab = open(&Device::numbered(1), "/daily");
    let moves = tab.moves().to_owned();
    tab.solve();
    let friend = Device::numbered(2);
    friend.state().millis = DAY_MILLIS;
    assert_eq!(Tab::with_pack(&friend, &tab.share().fragment).moves(), moves);

    let mut again = tab.beside("#/puzzles/daily");
    assert!(again.status() == "Solved" && again.moves().starts_with(&moves));
    again.send(PuzzleAction::StartAgain);
    assert_eq!((again.status(), again.moves()), ("Your turn", &*moves));
}

#[test]
fn only_a_puzzle_solved_on_its_day_adds_to_the_streak() {
    let mut tab = solve_daily(&Device::default(), 1, 0);
    for other_day in [FIRST_DAY, "#/puzzles/daily/2027-01-06"] {
        tab.visit(other_day);
        tab.solve();
        assert_eq!((streak(&tab), tab.beside(other_day).status()), ((1, 1), "Solved"));
    }
    assert_eq!(
        streak(&solve_daily(&tab.device, 2, 0)),
        (2, 2),
        "one that was solved early can be solved on its day"
    );
}

#[test]
fn the_calendar_has_every_day_of_a_month() {
    let day = |text: &str| Day::of(text.parse().unwrap()).unwrap();
    let lengths =
        ["2027-01-31", "2027-02-01", "2028-02-10", "2027-04-30"].map(|date| month_of(day(date)).count());
    assert_eq!(lengths, [31, 28, 29, 30]);
}

#[test]
fn progress_travels_in_the_file_and_merges_without_doubling() {
    let mut tab = solve_daily(&Device::numbered(1), 0, 0);
    tab.visit("#/puzzles");
    tab.solve();
    let mut other = solve_daily(&Device::numbered(2), 0, 0);
    assert_eq!(
        other.import(tab.export()),
        "Record imported. New puzzle results: 1. Puzzle rating: 900 → 1033."
    );
    assert_eq!(other.import(tab.export()), "Everything in that record is here already.");
    assert_eq!((tally(&other), streak(&other), other.wins()), ((1, 1), (1, 1), 0));
}
