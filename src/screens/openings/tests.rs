//! Learns the repertoire as a player would, day by day.

use four_engine::{Family, Game, Position, Repertoire};

use super::chart::Chart;
use super::machine::{NextStep, Practice, PracticeAction};
use super::map_view::{lines, make_up};
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::components::progress::opening_progress;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::knowledge::book_column;
use crate::model::training::openings::{OpeningMemory, Standing};

const PRACTICE: &str = "#/openings/practice";

fn star(tab: &Tab) -> Option<u8> {
    tab.app().state.board_view.board.markup.star.map(|star| star.column.number())
}

fn count(tab: &Tab, standing: Standing) -> usize {
    OpeningMemory::of(&tab.profile().facts).count(standing, tab.app().state.clock.today())
}

fn play_book_move(tab: &mut Tab) {
    tab.tap(book_column(tab.app().state.board_view.game.position()).unwrap().number());
    tab.fire_timers();
}

/// Plays the repertoire's moves until the drill is solved. Right moves are judged without the worker.
fn finish_drill(tab: &mut Tab) {
    while tab.status() != "Solved" {
        assert_eq!(tab.status(), "Your turn");
        play_book_move(tab);
    }
}

fn learn_variation(tab: &mut Tab) {
    for _ in 0..2 {
        finish_drill(tab);
        tab.send(PracticeAction::Next);
    }
}

fn wait_days(tab: &mut Tab, days: u32) {
    tab.device.state().millis += i64::from(days) * DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
}

/// A tab in which the first variation has been shown, and is now to be played from memory.
fn recalling() -> Tab {
    let mut tab = Tab::at(PRACTICE);
    finish_drill(&mut tab);
    tab.send(PracticeAction::Next);
    tab
}

#[test]
fn a_line_is_shown_once_with_reasons_and_its_plan_and_is_then_played_from_memory() {
    let mut tab = Tab::at(PRACTICE);
    assert_eq!((tab.moves(), tab.status(), star(&tab)), ("", "Your turn", Some(4)));
    assert_eq!(tab.coach(), "Play column 4. It claims a square in row 1, a good row for this side.");
    finish_drill(&mut tab);
    tab.think();
    assert!(
        tab.coach().contains("The plan:") && tab.app().state.board_view.example.is_some(),
        "{}",
        tab.coach()
    );
    assert_eq!(count(&tab, Standing::Known), 0);

    let mut tab = tab.beside(PRACTICE);
    assert_eq!(tab.status(), "Solved", "it is not shown again");
    tab.send(PracticeAction::Next);
    assert_eq!((tab.moves(), tab.coach(), star(&tab)), ("", "Play your move from memory.", None));
    finish_drill(&mut tab);
    assert_eq!((count(&tab, Standing::Known), count(&tab, Standing::Due)), (9, 0));
    assert_eq!(
        opening_progress(&tab.app().state),
        "The moves that you know win 3% of games against Perfect."
    );
}

#[test]
fn moves_come_back_after_longer_and_longer_gaps_and_in_either_mirror() {
    let (mut tab, mut ends) = (recalling(), Vec::new());
    finish_drill(&mut tab);
    for gap in [1, 3, 7, 14, 30, 30, 30, 30] {
        wait_days(&mut tab, gap - 1);
        assert_eq!(count(&tab, Standing::Due), 0);
        wait_days(&mut tab, 1);
        assert_eq!(count(&tab, Standing::Due), 9);
        tab.send(PracticeAction::Next);
        // While the board is symmetrical, the side that Yellow replies on decides which mirror image is played.
        finish_drill(&mut tab);
        ends.push(tab.moves().to_owned());
    }
    let game = &Repertoire::bundled().lines()[0].variations[0].game;
    assert!(ends.contains(&game.to_string()) && ends.contains(&game.mirrored().to_string()), "{ends:?}");
}

#[test]
fn a_wrong_move_or_a_hint_brings_that_move_back_at_once() {
    let slips: [fn(&mut Tab); 2] = [Tab::guess_wrongly, |tab| tab.send(Action::Hint)];
    for slip in slips {
        let mut tab = recalling();
        play_book_move(&mut tab);
        slip(&mut tab);
        tab.reload();
        tab.settle();
        finish_drill(&mut tab);
        assert_eq!((count(&tab, Standing::Known), count(&tab, Standing::Due)), (8, 1));
        tab.send(PracticeAction::Next);
        assert_eq!((tab.moves(), star(&tab)), ("44", None));
        finish_drill(&mut tab);
        assert_eq!(count(&tab, Standing::Known), 9);
    }
}

#[test]
fn another_winning_move_is_not_called_wrong() {
    let mut tab = Tab::at("#/openings/detour-2");
    finish_drill(&mut tab);
    tab.send(PracticeAction::Next);
    tab.tap(7);
    tab.think();
    assert_eq!((tab.moves(), tab.status(), star(&tab)), ("43", "Your turn", Some(6)));
    assert!(tab.coach().starts_with("Column 7 wins too, but the opening Detour 2 plays column 6."));
    finish_drill(&mut tab);
    assert_eq!((count(&tab, Standing::Known), count(&tab, Standing::Due)), (1, 1));
    tab.send(PracticeAction::Next);
    assert_eq!((tab.moves().len(), star(&tab)), (2, None), "the line's move is asked for again");
}

#[test]
fn on_a_symmetrical_board_the_mirrored_move_is_right_and_the_line_follows_it() {
    let mut tab = Tab::at("#/openings/tower-1");
    assert_eq!((tab.moves(), star(&tab)), ("444444", Some(3)));
    tab.tap(5);
    tab.fire_timers();
    finish_drill(&mut tab);
    let line = Repertoire::bundled().lines().iter().find(|line| line.name.family == Family::Tower).unwrap();
    assert_eq!(
        tab.moves().parse::<Game>().unwrap().position(),
        line.variations[0].game.position().mirrored()
    );
}

#[test]
fn the_whole_repertoire_can_be_learned_and_the_map_then_shows_it_all_known() {
    let mut tab = Tab::at(PRACTICE);
    assert_eq!(Chart::of(&tab.app().state).paths.map(|path| path.is_empty()), [false, true, true]);
    while tab.status() != "All done" {
        learn_variation(&mut tab);
    }
    let state = &tab.app().state;
    assert_eq!(opening_progress(state), "The moves that you know win 100% of games against Perfect.");
    assert_eq!(Chart::of(state).paths.map(|path| path.is_empty()), [true, true, false]);
    assert!(
        Family::ALL
            .iter()
            .flat_map(|&family| lines(family, state))
            .all(|line| line.look.detail.as_deref() == Some("Known"))
    );

    let facts = state.profile.facts.iter().count();
    tab.visit("#/openings/edge-2");
    let mut drills = 0;
    while tab.status() != "Solved"
        || matches!(tab.machine::<Practice>().next_step(&tab.app().state), Some(NextStep::Drill { .. }))
    {
        tab.send(PracticeAction::Next);
        finish_drill(&mut tab);
        drills += 1;
    }
    assert_eq!((drills, tab.profile().facts.iter().count()), (3, facts), "a known line is gone through once");
}

#[test]
fn the_map_accounts_for_every_move_that_it_counts() {
    let parts: Vec<usize> = make_up().split(' ').filter_map(|word| word.parse().ok()).collect();
    assert!(parts.len() == 3 && parts[0] <= 150, "{}", make_up());
    assert_eq!(parts.iter().sum::<usize>(), count(&Tab::new(), Standing::New), "{}", make_up());
}

#[test]
fn two_tabs_that_repeat_the_same_moves_count_them_once() {
    let mut tab = recalling();
    let mut other = tab.beside(PRACTICE);
    finish_drill(&mut tab);
    finish_drill(&mut other);
    wait_days(&mut tab, 1);
    assert_eq!(count(&tab, Standing::Due), 9);
}

#[test]
fn progress_moves_with_the_record_and_goes_with_a_reset() {
    let mut tab = recalling();
    finish_drill(&mut tab);
    let mut other = Tab::open(&Device::numbered(2));
    assert_eq!(other.import(tab.export()), "Record imported. New tries at opening moves: 9.");
    assert_eq!(count(&other, Standing::Known), 9);
    other.reset();
    assert_eq!(count(&other, Standing::Known), 0);
}

#[test]
fn an_unknown_line_opens_the_map_and_says_why() {
    for name in ["wing-99", "wing", "wing-999", "-"] {
        let tab = Tab::at(&format!("#/openings/{name}"));
        assert_eq!(tab.address(), "#/openings");
        assert!(tab.alert(AlertKind::Reply).unwrap().ends_with("There is no opening with that name."));
    }
    assert_eq!(Tab::at("#/Openings/Wing-3/").screen_name(), "opening-practice");
}

#[test]
fn after_a_merge_the_latest_try_stands() {
    let mut phone = Tab::load(&Device::numbered(1), Default::default(), PRACTICE);
    learn_variation(&mut phone);
    let mut laptop = Tab::open(&Device::numbered(2));
    laptop.import(phone.export());
    let start = Position::new();
    for days in [1, 3, 7] {
        wait_days(&mut phone, days);
        phone.visit("");
        phone.visit(PRACTICE);
        while count(&phone, Standing::Due) > 0 {
            finish_drill(&mut phone);
            phone.send(PracticeAction::Next);
        }
    }
    wait_days(&mut laptop, 12);
    laptop.visit(PRACTICE);
    laptop.tap(1);
    laptop.settle();
    assert!(OpeningMemory::of(&phone.profile().facts).remembers(start));
    let files = [phone.export(), laptop.export()];
    phone.import(&files[1]);
    laptop.import(&files[0]);
    assert!([phone, laptop].iter().all(|tab| !OpeningMemory::of(&tab.profile().facts).remembers(start)));
}
