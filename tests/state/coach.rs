use four_engine::{Level, Solver, Verdict, play_game, seeded_rng};
use four_in_a_row::state::{Event, Step};

use crate::harness::{Tab, column};

/// The player ignores three in a column.
const LOST: &str = "41414171";

fn hint(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.send(Event::Hint);
    tab.think();
    tab
}

fn review(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.send(Event::Review);
    tab.think();
    tab
}

fn step(tab: &mut Tab, step: Step) {
    tab.send(Event::Study(step));
    tab.think();
}

#[test]
fn a_hint_marks_judges_and_explains_but_plays_nothing() {
    let tab = hint("moves=4455");
    let scene = tab.session.scene();
    assert_eq!(tab.advice(), "Column 3 wins in 2. It makes two threats at once.");
    assert_eq!(
        (scene.advice.best, scene.verdicts[2], scene.advice.marks.count()),
        (Some(column(3)), Some(Verdict::WinsIn(2)), 2)
    );
    assert_eq!(tab.moves(), "4455");

    assert_eq!(hint("moves=121212").advice(), "Column 1 wins in 1. It completes four.");
    assert_eq!(
        hint("moves=44556&first=computer").advice(),
        "Column 3 lasts longest, but loses in 1. It blocks a line."
    );
    assert_eq!(hint("moves=44").advice(), "Column 4 wins in 20. It is the only move that keeps the win.");
}

#[test]
fn without_a_short_reason_the_best_line_can_be_stepped_to_the_end() {
    let mut tab = hint("moves=4&first=computer");
    assert!(tab.session.scene().advice.offers_line);
    tab.send(Event::BestLine);
    while tab.session.can_step_forward() {
        step(&mut tab, Step::Forward);
    }
    assert_eq!((tab.moves().len(), tab.status().as_str()), (41, "Computer wins · best line"));
    step(&mut tab, Step::Close);
    assert_eq!((tab.moves().as_str(), tab.status().as_str()), ("4", "Your turn"));
}

#[test]
fn standing_verdicts_never_hold_up_a_move_and_make_a_win_aided() {
    let mut tab = Tab::started();
    tab.set(|settings| settings.verdicts = true);
    tab.play("12");
    assert_eq!(tab.session.scene().verdicts, [None; 7]);
    tab.think();
    assert!(tab.session.scene().verdicts.iter().all(Option::is_some));
    tab.play("12121");
    assert_eq!(<[u32; 4]>::from(tab.session.ledger().record.tally(Level::Classic)), [1, 0, 0, 0]);
}

#[test]
fn a_review_opens_on_the_last_move_that_changed_the_result() {
    let tab = review(&format!("moves={LOST}"));
    assert_eq!(tab.moves(), "4141417");
    assert_eq!(
        tab.advice(),
        "Move 7 was a blunder: column 7 let the computer complete four. Column 4 would have won."
    );
    assert_eq!(tab.status(), "Computer wins · review");
}

#[test]
fn a_game_lost_from_the_start_says_so_and_shows_a_longer_defence() {
    let mut solver = Solver::new();
    solver.set_book(four_engine::Book::from_bytes(four_engine::Book::BUNDLED).unwrap());
    let game = play_game([Level::Perfect, Level::Easy], &mut seeded_rng(1), &mut solver);
    let mut tab = review(&format!("moves={game}&first=computer"));
    let advice = tab.advice();
    assert!(
        advice.starts_with("For you this game was lost from the start")
            && advice.contains("would have lasted longer"),
        "{advice}"
    );
    step(&mut tab, Step::TryAgain);
    assert!(tab.advice().ends_with("Find a move that lasts longer."));
}

#[test]
fn trying_moves_leaves_the_game_as_it_was() {
    let mut tab = review(&format!("moves={LOST}"));
    for (to, moves) in
        [(Step::To(0), ""), (Step::Back, ""), (Step::Forward, "4"), (Step::To(99), LOST), (Step::To(2), "41")]
    {
        step(&mut tab, to);
        assert_eq!(tab.moves(), moves);
    }
    tab.play("77");
    step(&mut tab, Step::Back);
    assert_eq!(tab.moves(), "417");
    assert!(tab.advice().starts_with("Column 7 is "));
    step(&mut tab, Step::Close);
    tab.reload();
    assert_eq!(tab.moves(), LOST);
}

#[test]
fn try_again_judges_the_new_move_and_plays_on_uncounted() {
    let mut tab = Tab::started();
    tab.play(LOST);
    tab.send(Event::Review);
    tab.think();
    step(&mut tab, Step::TryAgain);
    assert_eq!(
        (tab.moves().as_str(), tab.advice().as_str()),
        ("414141", "Move 7: You played column 7. Find a move that wins.")
    );
    assert_eq!(tab.session.scene().verdicts, [None; 7]);

    tab.play("7");
    assert_eq!(
        tab.advice(),
        "Column 7 is a blunder for you: it loses in 1. It lets the computer complete four in column 1."
    );
    step(&mut tab, Step::TryAgain);
    tab.set(|settings| settings.level = Level::Easy);
    tab.send(Event::Study(Step::PlayOn));
    assert_eq!(tab.session.settings().level, Level::Easy);
    tab.play("4");
    assert_eq!((tab.status().as_str(), tab.wins()), ("You win", 0));
}

#[test]
fn try_again_visits_each_of_the_players_errors_and_none_of_the_computers() {
    let mut tab = review("moves=12121272");
    let errors = tab.session.study().unwrap().errors();
    assert!(errors.len() > 1 && errors.iter().all(|index| index % 2 == 0));
    step(&mut tab, Step::TryAgain);
    for index in errors {
        step(&mut tab, Step::NextError);
        assert_eq!(tab.moves().len(), index);
    }
}

#[test]
fn a_past_game_opens_in_review_without_disturbing_the_one_in_play() {
    let mut tab = Tab::new();
    tab.win();
    tab.send(Event::NewGame);
    tab.play("4");
    let late = tab.reply(7);
    let id = tab.session.ledger().record.recent().next().unwrap().id;
    tab.send(Event::ReviewEntry(id));
    tab.send(late);
    tab.think();
    assert_eq!(tab.status(), "You win · review");
    tab.send(Event::Study(Step::Close));
    assert_eq!((tab.moves().as_str(), tab.status().as_str()), ("4", "Thinking"));
}
