//! Rated puzzles, the daily puzzle, and the player's own mistakes.

use four_engine::{PuzzlePack, Theme};

use super::attempt::Attempt;
use super::machine::{NextPuzzle, Puzzles};
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::model::action::Action;
use crate::model::alerts::Subject;
use crate::model::clock::Day;
use crate::model::command::{Command, SharedLink};
use crate::model::input::DeviceEvent;
use crate::model::preferences::Choice;
use crate::model::puzzles::{daily, mistakes, rating};

fn open(device: &Device, route: &str) -> Tab {
    let mut tab = Tab::load(device, Default::default(), &format!("#/puzzles{route}"));
    tab.load_pack();
    tab.think();
    tab
}

fn attempt(tab: &Tab) -> &Attempt {
    tab.machine::<Puzzles>().attempt().unwrap()
}

/// The best column by the scores, and the worst.
fn best_and_worst(tab: &Tab) -> (u8, u8) {
    let scores = tab.app().cx.knowledge.scores(tab.app().cx.stage.game.position()).unwrap();
    let columns = || (1..=7).filter(|&number| scores[number as usize - 1].is_some());
    let score = |number: &u8| scores[*number as usize - 1];
    (columns().max_by_key(score).unwrap(), columns().min_by_key(score).unwrap())
}

fn solve(tab: &mut Tab) {
    while tab.status() != "Solved" {
        tab.tap(best_and_worst(tab).0);
        tab.settle();
        assert!(["Solved", "Your turn"].contains(&tab.status()), "{}", tab.status());
    }
}

fn fail(tab: &mut Tab) {
    tab.tap(best_and_worst(tab).1);
    tab.think();
    assert_eq!(tab.status(), "Not that one");
}

fn streak(tab: &Tab) -> (u32, u32) {
    let streak = daily::streak(&tab.profile().facts, tab.device.clock());
    (streak.current, streak.best)
}

fn solve_daily(device: &Device, day: i64, offset_hours: i32) -> Tab {
    device.state().millis = day * DAY_MILLIS;
    device.state().offset_minutes = 60 * offset_hours;
    let mut tab = open(device, "/daily");
    solve(&mut tab);
    tab
}

#[test]
fn every_theme_is_played_until_it_is_solved_and_ends_with_a_reason_and_a_lesson() {
    let mut tab = open(&Device::default(), "");
    for theme in Theme::ALL {
        tab.choose(Choice::PuzzleTheme(Some(theme)));
        for _ in 0..3 {
            tab.think();
            assert_eq!((attempt(&tab).theme, tab.app().cx.stage.board.mover.name()), (Some(theme), "blue"));
            solve(&mut tab);
            assert!(
                tab.coach().starts_with("Column") && attempt(&tab).lesson(&tab.app().cx).is_some(),
                "{theme:?}"
            );
            tab.act(NextPuzzle);
        }
    }
    let history = rating::history(&tab.profile().facts);
    assert!(history.is_sorted() && history[27] > 1400, "{history:?}");
    assert_eq!((rating::tally(&tab.profile().facts), tab.wins()), ((27, 27), 0));
}

#[test]
fn only_a_first_unaided_try_counts_and_a_reload_gives_no_second() {
    let spoilers: [fn(&mut Tab); 3] = [fail, |tab| tab.send(Action::Hint), |tab| tab.send(Action::Analyse)];
    for spoil in spoilers {
        let device = Device::default();
        let (mut tab, mut twin) = (open(&device, ""), open(&device, ""));
        let first = tab.moves().to_owned();
        assert_eq!(twin.moves(), first, "until it is tried, the puzzle stays");
        spoil(&mut tab);
        solve(&mut twin);
        let reloaded = open(&device, "");
        assert!(reloaded.moves() != first && rating::current(&reloaded.profile().facts) < 900);
        assert_eq!(rating::tally(&reloaded.profile().facts), (0, 1));
    }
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
        puzzles.iter().map(|puzzle| rating::id(puzzle)).collect::<std::collections::HashSet<_>>().len(),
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
    solve(&mut late);
    assert_eq!(streak(&late), (2, 2), "it counts for the day on which it was opened");
    solve_daily(&device, 2, -10);
    let mut tab = solve_daily(&device, 3, 13);
    assert_eq!(streak(&tab), (4, 4), "the date line left out a day");

    device.state().millis = -400 * DAY_MILLIS;
    assert_eq!(streak(&tab), (4, 4));
    solve_daily(&device, 900, 13);
    tab = solve_daily(&device, 4, 13);
    assert_eq!(streak(&tab), (5, 5));
    tab.send(Action::Share);
    let text = "I solved today’s Four in a Row puzzle. Streak: 5 days.".into();
    assert_eq!(
        tab.commands.pop(),
        Some(Command::Share(SharedLink { text, fragment: "#/puzzles/daily".into() }))
    );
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
fn a_slip_returns_after_growing_gaps_until_it_is_solved_twice_running() {
    let mut player = Tab::started();
    player.play("41414171");
    assert_eq!(player.job, None, "nothing is searched in play");
    let device = player.device;
    let due = |day: i64| {
        device.state().millis = day * DAY_MILLIS;
        let mut tab = open(&device, "/mistakes");
        while tab.status() == "Your turn" && tab.moves() != "414141" {
            tab.act(NextPuzzle);
            tab.think();
        }
        (tab.status() == "Your turn").then_some(tab)
    };
    solve(&mut due(0).unwrap());
    assert!(due(0).is_none());
    fail(&mut due(1).unwrap());
    assert!(due(3).is_none());
    solve(&mut due(4).unwrap());
    assert!(due(10).is_none());
    let mut last = due(11).unwrap();
    solve(&mut last);
    assert!(due(999).is_none() && mistakes::tally(&last.profile().facts).0 == 1);
}

#[test]
fn a_shared_puzzle_opens_unrated_and_moves_that_make_none_open_in_analysis() {
    let mut tab = open(&Device::default(), "");
    tab.send(Action::Share);
    let Some(Command::Share(SharedLink { fragment, .. })) = tab.commands.pop() else {
        panic!("nothing shared")
    };
    let mut friend = open(&Device::default(), &fragment["#/puzzles".len()..]);
    assert_eq!(friend.moves(), tab.moves());
    solve(&mut friend);
    assert_eq!(rating::tally(&friend.profile().facts), (0, 0));

    for moves in ["4455", "1212121"] {
        let other = open(&Device::default(), &format!("/{moves}"));
        assert_eq!((other.address(), other.moves()), ("#/analyse", moves));
        assert!(other.alert(Subject::Reply).unwrap().contains("no puzzle"));
    }
}

#[test]
fn a_missing_or_damaged_pack_gets_a_message_and_a_retry() {
    for bytes in [None, Some(PuzzlePack::BUNDLED[..999].to_vec())] {
        let mut tab = Tab::at("#/puzzles");
        tab.send(DeviceEvent::Pack(bytes));
        assert!(tab.alert(Subject::Pack).is_some());
        tab.send(Action::Retry(Subject::Pack));
        assert_eq!((tab.status(), tab.alert(Subject::Pack)), ("Your turn", None));
    }
}

#[test]
fn progress_travels_in_the_file_and_merges_without_doubling() {
    let mut tab = solve_daily(&Device::numbered(1), 0, 0);
    tab.visit("#/puzzles");
    tab.think();
    solve(&mut tab);
    let mut other = solve_daily(&Device::numbered(2), 0, 0);
    for _ in 0..2 {
        other.import(tab.export());
    }
    let facts = &other.profile().facts;
    assert_eq!(
        (rating::current(facts), rating::tally(facts)),
        (rating::current(&tab.profile().facts), (1, 1))
    );
    assert_eq!((streak(&other), other.wins()), ((1, 1), 0));
}
