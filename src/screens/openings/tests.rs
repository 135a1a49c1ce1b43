//! Learns the repertoire as a player would, day by day.

use four_engine::{Bitboard, Family, Game, Level, Position, Repertoire, Side};

use super::drill::Pass;
use super::machine::{Practice, PracticeAction};
use super::map_view::MapView;
use super::practice_view::{chips, title};
use crate::app::tests::harness::{DAY_MILLIS, Device, Tab};
use crate::coach::commentary::Commentary;
use crate::coach::rule::advise;
use crate::components::handle::ViewModel;
use crate::components::progress::opening_share;
use crate::machine::action::Action;
use crate::machine::alerts::AlertKind;
use crate::machine::event::DeviceEvent;
use crate::model::game::lineup::Lineup;
use crate::model::people::preferences::{Choice, Starter};
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::{OpeningMemory, Standing};
use crate::text::names;

const PRACTICE: &str = "#/openings/practice";
/// The first exception comes after these moves.
const FIRST_EXCEPTION: &str = "4444433336";

fn star(tab: &Tab) -> Option<u8> {
    tab.app().state.board_view.board.markup.star.map(|star| star.column.number())
}

fn count(tab: &Tab, standing: Standing) -> usize {
    OpeningMemory::of(&tab.profile().facts).count(standing, tab.device.clock())
}

fn pass(tab: &Tab) -> Pass {
    tab.machine::<Practice>().drill.as_ref().unwrap().pass()
}

fn map(tab: &Tab) -> MapView {
    let tab = tab.beside("#/openings");
    MapView::of(tab.machine(), &tab.app().state)
}

fn buttons(tab: &Tab) -> Vec<String> {
    map(tab).next.into_iter().map(|button| button.look.text).collect()
}

/// Right moves are judged without the worker.
fn play_until(tab: &mut Tab, moves: usize) {
    while tab.status() != "Solved" && tab.moves().len() < moves {
        assert_eq!(tab.status(), "Your turn");
        tab.tap(tab.advised().unwrap());
        tab.fire_timers();
    }
}

fn finish_drill(tab: &mut Tab) {
    play_until(tab, Position::CELLS);
}

fn go_to_memory(tab: &mut Tab) {
    while pass(tab) != Pass::FromMemory {
        finish_drill(tab);
        tab.send(PracticeAction::Next);
    }
}

fn learn_variation(tab: &mut Tab) {
    go_to_memory(tab);
    finish_drill(tab);
    tab.send(PracticeAction::Next);
}

fn wait_days(tab: &mut Tab, days: u32) {
    tab.device.state().millis += i64::from(days) * DAY_MILLIS;
    tab.send(DeviceEvent::Refresh);
}

/// A tab in which the first variation has been shown, and is now to be played from memory.
fn recalling() -> Tab {
    let mut tab = Tab::at(PRACTICE);
    go_to_memory(&mut tab);
    tab
}

fn master_the_rule(tab: &mut Tab) {
    let mut lesson = tab.beside("#/learn/the-rule");
    while !Lesson::RULE.is_done(&lesson.profile().facts) {
        lesson.follow_the_coach();
        lesson.visit("");
        lesson.visit("#/learn/the-rule");
    }
    tab.send(DeviceEvent::Refresh);
}

#[test]
fn a_game_is_shown_to_its_last_disc_then_in_the_mirror_and_is_known_once_it_is_won_from_memory() {
    let mut tab = Tab::at(PRACTICE);
    assert_eq!((tab.moves(), tab.status(), star(&tab)), ("", "Your turn", Some(4)));
    assert!(tab.coach().starts_with("Start in the middle") && tab.coach().contains("The idea: "));
    play_until(&mut tab, FIRST_EXCEPTION.len());
    assert_eq!(
        (tab.coach(), star(&tab)),
        ("An exception to the rule. Remember this position: play column 3.", Some(3))
    );
    finish_drill(&mut tab);
    assert!(tab.app().state.board_view.game.position().is_over());

    let mut tab = tab.beside(PRACTICE);
    assert_eq!(tab.status(), "Solved", "it is not shown again");
    tab.send(PracticeAction::Next);
    assert!(
        title(tab.machine()) == "Neighbour 1, mirrored" && tab.coach().contains("Left and right are swapped")
    );
    finish_drill(&mut tab);
    assert_eq!(tab.moves(), "44444555525");
    tab.send(PracticeAction::Next);
    play_until(&mut tab, 30);
    assert_eq!((star(&tab), count(&tab, Standing::Known)), (None, 0));
    finish_drill(&mut tab);
    assert!(count(&tab, Standing::Known) == 1 && opening_share(&tab.app().state) > 0);
}

#[test]
fn an_exception_is_taught_against_the_rule_and_the_rules_move_is_shown_failing() {
    let mut tab = Tab::at("#/openings/edge-1");
    play_until(&mut tab, 12);
    let sentence = &tab.app().state.board_view.coach.sentence;
    assert_eq!(sentence, "The rule’s column 5 would let Yellow take column 6, row 5, so play column 6.");
    tab.tap(5);
    assert_eq!((tab.status(), tab.app().state.board_view.board.markup.ghosts.len()), ("Not that one", 2));
}

#[test]
fn moves_come_back_after_longer_and_longer_gaps_and_a_mirror_is_named() {
    let (mut tab, mut titles) = (recalling(), Vec::new());
    finish_drill(&mut tab);
    for gap in [1, 3, 7, 14, 30, 30, 30, 30] {
        wait_days(&mut tab, gap - 1);
        assert_eq!(count(&tab, Standing::Due), 0);
        wait_days(&mut tab, 1);
        assert_eq!(count(&tab, Standing::Due), 1);
        tab.send(PracticeAction::Next);
        finish_drill(&mut tab);
        titles.push((title(tab.machine()), tab.moves()[5..6].to_owned()));
    }
    titles.sort();
    titles.dedup();
    assert_eq!(titles, [("Neighbour 1".into(), "3".into()), ("Neighbour 1, mirrored".into(), "5".into())]);
}

#[test]
fn midnight_alone_is_no_gap() {
    let mut tab = recalling();
    let hour = DAY_MILLIS / 24;
    let five_to_midnight = i64::from(tab.device.clock().millis_until_tomorrow()) - hour / 12;
    tab.device.state().millis += five_to_midnight;
    finish_drill(&mut tab);
    for (later, due) in [(hour / 10, 0), (7 * hour, 1)] {
        tab.device.state().millis += later;
        assert_eq!(count(&tab, Standing::Due), due);
    }
}

#[test]
fn a_miss_or_a_hint_brings_the_move_back_at_once_and_a_slip_in_the_ending_needs_another_game() {
    let slips: [fn(&mut Tab); 2] = [|tab| tab.tap(1), |tab| tab.send(Action::Hint)];
    for (slip, moves) in slips.into_iter().flat_map(|slip| [(slip, FIRST_EXCEPTION.len()), (slip, 20)]) {
        let mut tab = recalling();
        play_until(&mut tab, moves);
        slip(&mut tab);
        tab.reload();
        tab.settle();
        finish_drill(&mut tab);
        assert_eq!((count(&tab, Standing::Known), count(&tab, Standing::Due)), (0, usize::from(moves < 20)));
        assert_eq!(tab.coach(), "That took some help, so play it from memory once more.");
        tab.send(PracticeAction::Next);
        assert_eq!((tab.moves(), pass(&tab)), ("", Pass::FromMemory));
        finish_drill(&mut tab);
        assert_eq!(count(&tab, Standing::Known), 1);
    }
}

#[test]
fn skipping_ahead_needs_the_rule_and_leaves_the_exception_and_the_last_disc_to_the_player() {
    let mut tab = recalling();
    tab.send(PracticeAction::SkipAhead);
    assert_eq!(tab.moves(), "");
    master_the_rule(&mut tab);
    for _ in 0..2 {
        tab.send(PracticeAction::SkipAhead);
        assert_eq!(tab.moves().len(), FIRST_EXCEPTION.len() - 2);
    }
    play_until(&mut tab, FIRST_EXCEPTION.len() + 2);
    tab.send(PracticeAction::SkipAhead);
    assert!(tab.app().state.board_view.game.position().can_force_four(Side::First, 1));
    finish_drill(&mut tab);
    assert_eq!(count(&tab, Standing::Known), 1);
}

#[test]
fn away_from_perfect_another_winning_move_is_not_called_wrong() {
    let mut tab = Tab::at("#/openings/detour-2");
    go_to_memory(&mut tab);
    play_until(&mut tab, 2);
    let (wanted, other) = if tab.moves() == "43" { (6, 7) } else { (2, 1) };
    tab.tap(other);
    tab.think();
    assert_eq!((tab.status(), star(&tab), count(&tab, Standing::Due)), ("Your turn", Some(wanted), 0));
    assert!(tab.coach().contains("is possible too"));
    finish_drill(&mut tab);
    assert_eq!(count(&tab, Standing::Known), 0);
}

#[test]
fn a_line_from_the_map_shows_the_way_there_and_on_a_symmetrical_board_keeps_to_one_side() {
    let late = Tab::at("#/openings/wing-7");
    assert_eq!((late.screen_name(), late.moves()), ("opening-practice", ""));
    let mut tab = Tab::at("#/openings/tower-1");
    play_until(&mut tab, 6);
    assert_eq!((tab.moves(), star(&tab)), ("444444", Some(3)));
    tab.tap(5);
    assert_eq!(tab.coach(), "Column 5 is possible too, but this game goes on with column 3.");
    finish_drill(&mut tab);
    let line = Repertoire::bundled().lines().iter().find(|line| line.name.family == Family::Tower).unwrap();
    assert_eq!(tab.moves().parse::<Game>().unwrap(), line.variations[0].game);
    tab.send(PracticeAction::Next);
    assert_eq!(pass(&tab), Pass::FromMemory, "the player chooses the side, so there is no mirror to learn");
}

#[test]
fn all_of_it_can_be_learned_and_after_a_break_a_day_has_a_share_with_an_end() {
    let mut tab = Tab::at(PRACTICE);
    let total = count(&tab, Standing::New);
    while tab.status() != "All done" {
        learn_variation(&mut tab);
    }
    let view = map(&tab);
    assert!(view.progress.ends_with("win 100% of games against Perfect. Exceptions known: 136 of 136."));
    let mut lines = view.families.iter().flat_map(|family| &family.lines);
    assert!(lines.all(|line| line.look.detail.as_deref() == Some("Known")));

    let (facts, mut revision) = (tab.profile().facts.iter().count(), tab.beside("#/openings/edge-2"));
    for _ in &Repertoire::bundled().line(revision.machine::<Practice>().line.unwrap()).unwrap().variations {
        revision.send(PracticeAction::Next);
        finish_drill(&mut revision);
    }
    let next = revision.machine::<Practice>().next_step(&revision.app().state);
    assert_eq!(
        (next, revision.profile().facts.iter().count()),
        (None, facts),
        "a known line is gone through once"
    );

    wait_days(&mut tab, 21);
    assert_eq!(buttons(&tab)[1], "Repeat moves (12)");
    while tab.status() != "All done" {
        learn_variation(&mut tab);
    }
    assert!((12..18).contains(&(total - count(&tab, Standing::Due))));
}

#[test]
fn a_button_opens_what_it_says() {
    let mut tab = recalling();
    finish_drill(&mut tab);
    tab.send(PracticeAction::Next);
    play_until(&mut tab, 4);
    assert_eq!(buttons(&tab), ["Lesson: The rule", "Learn Neighbour 1"]);
    for (days, moves, expected) in [(0, "4444", Pass::Shown), (1, "", Pass::FromMemory)] {
        wait_days(&mut tab, days);
        tab.visit("#/openings");
        tab.visit(PRACTICE);
        assert_eq!((tab.moves(), pass(&tab)), (moves, expected));
    }
    assert_eq!(buttons(&tab)[1], "Repeat moves (1)");
}

#[test]
fn a_half_practised_line_from_the_map_gives_way_to_the_line_that_a_button_names() {
    let mut tab = Tab::at("#/openings/wing-7");
    play_until(&mut tab, 4);
    tab.visit("#/openings");
    assert_eq!(buttons(&tab)[1], "Learn Neighbour 1");
    tab.visit(PRACTICE);
    let (_, place) = tab.machine::<Practice>().current().unwrap();
    assert_eq!((place.line.to_string().as_str(), tab.moves()), ("neighbour-1", ""));
}

#[test]
fn a_family_that_is_known_leads_to_a_real_game_whose_end_names_the_line_to_learn() {
    let mut tab = Tab::at(PRACTICE);
    tab.choose(Choice::Starter(Starter::Computer));
    while !OpeningMemory::of(&tab.profile().facts).knows_family(Family::Neighbour) {
        tab.send(PracticeAction::Next);
        go_to_memory(&mut tab);
        finish_drill(&mut tab);
    }
    assert_eq!(tab.coach(), "You know all of Neighbour, which Perfect chooses in 2 out of 7 games.");
    assert_eq!(map(&tab).known, tab.coach());
    tab.press(chips(tab.machine(), &tab.app().state), "Play Perfect");
    assert_eq!((tab.status(), tab.moves(), tab.level()), ("Your turn", "", Level::Perfect));
    tab.play("4444411");
    tab.resign();
    assert_eq!(tab.coach(), "Your marked disc left the opening Edge 1, which plays column 5 at move 7.");
}

#[test]
fn someone_who_never_opened_the_trainer_is_not_told_of_an_opening() {
    let mut tab = Tab::at("#level=perfect");
    tab.play("4444411");
    tab.resign();
    assert!(tab.status() == "Computer wins" && !tab.coach().contains("opening"), "{}", tab.coach());
}

#[test]
fn two_tabs_that_repeat_the_same_moves_count_them_once() {
    let mut tab = recalling();
    let mut other = tab.beside(PRACTICE);
    finish_drill(&mut tab);
    finish_drill(&mut other);
    wait_days(&mut tab, 1);
    assert_eq!(count(&tab, Standing::Due), 1);
}

#[test]
fn progress_moves_with_the_record_and_goes_with_a_reset() {
    let mut tab = recalling();
    finish_drill(&mut tab);
    let mut other = Tab::open(&Device::numbered(2));
    assert_eq!(other.import(tab.export()), "Record imported. New tries at opening moves: 1.");
    assert_eq!(count(&other, Standing::Known), 1);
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
    let turn = FIRST_EXCEPTION.parse::<Game>().unwrap().position();
    for days in [1, 3, 7] {
        wait_days(&mut phone, days);
        phone.visit("");
        phone.visit(PRACTICE);
        finish_drill(&mut phone);
    }
    wait_days(&mut laptop, 12);
    laptop.visit(PRACTICE);
    play_until(&mut laptop, FIRST_EXCEPTION.len());
    laptop.tap(1);
    assert!(OpeningMemory::of(&phone.profile().facts).remembers(turn));
    let files = [phone.export(), laptop.export()];
    phone.import(&files[1]);
    laptop.import(&files[0]);
    assert!([phone, laptop].iter().all(|tab| !OpeningMemory::of(&tab.profile().facts).remembers(turn)));
}

#[test]
fn the_defence_tells_its_traps_and_that_perfect_play_still_wins() {
    let tab = Tab::at("#/openings/defence-1");
    assert_eq!((tab.moves(), star(&tab)), ("4", Some(4)));
    assert!(
        tab.coach().contains(" in 100 people answer column ")
            && tab.coach().contains("would still win with perfect play")
    );
}

#[test]
fn a_line_that_would_be_spoiled_is_open_and_runs_through_the_square_that_is_named() {
    let mut spoiled = 0;
    for variation in Repertoire::bundled().lines().iter().flat_map(|line| &line.variations) {
        for game in variation.new_moves.iter().map(|&played| variation.game.prefix(played)) {
            let advice = Repertoire::bundled().advice(&game).unwrap();
            let Commentary { remark, markup, .. } =
                advise(Lineup::exercise(Side::First), &game, advice, advice.columns()[0]);
            if remark.sentence.contains("spoil") {
                let (line, discs) = (markup.marks, |side| game.position().discs(side));
                assert!(Bitboard::LINES.contains(&line) && (line & discs(Side::First)).count() > 1);
                assert!((line & discs(Side::Second)).is_empty());
                assert!(
                    line.cells().any(|square| remark.sentence.contains(&names::square(square))),
                    "{game}"
                );
                spoiled += 1;
            }
        }
    }
    assert!(spoiled > 10, "{spoiled}");
}
