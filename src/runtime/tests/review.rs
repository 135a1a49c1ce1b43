//! Review, and Try again.

use four_engine::SlipKind;

use super::harness::Tab;
use crate::state::action::Action;
use crate::state::app::Screen;
use crate::state::review::{Mark, Review};
use crate::state::tree::Step;

fn open(link: &str) -> Tab {
    let mut tab = Tab::at(&format!("#/review/{link}"));
    tab.think();
    tab
}

fn review(tab: &Tab) -> &Review {
    let Screen::Review(review) = &tab.app().screen else { panic!("no review") };
    review
}

fn send(tab: &mut Tab, action: Action) {
    tab.send(action);
    tab.think();
}

#[test]
fn it_opens_on_the_story_of_the_game() {
    let tab = open("41414171");
    assert_eq!((tab.moves(), tab.status()), ("41414171", "Computer wins · review"));
    assert_eq!(tab.coach(), "You did not block a threat at move 7. Your last chance was move 7.");
}

#[test]
fn the_move_that_allows_an_open_three_is_named_and_offered_for_another_try() {
    for (link, number) in [("4151617&first=computer", 4), ("14152617", 5)] {
        let mut tab = open(link);
        assert_eq!(review(&tab).mark(number), Some(Mark::Slip(SlipKind::AllowedTwoThreats)), "{link}");
        assert!(review(&tab).report.as_ref().unwrap().moments.contains(&number));
        send(&mut tab, Action::Step(Step::To(number)));
        assert!(tab.coach().contains("That allows two threats: the computer"), "{}", tab.coach());
        assert_eq!(review(&tab).move_to_retry(), Some(number));
    }
}

#[test]
fn a_missed_win_is_shown_first() {
    let tab = open("414142524");
    assert_eq!(
        (review(&tab).move_to_retry(), review(&tab).mark(7)),
        (Some(7), Some(Mark::Slip(SlipKind::MissedWin)))
    );
}

#[test]
fn try_again_takes_a_wrong_guess_back_gives_hints_in_steps_and_explains_the_answer() {
    let mut tab = open("41414171");
    send(&mut tab, Action::TryAgain(7));
    assert_eq!(
        (tab.moves(), tab.status(), tab.coach()),
        ("414141", "Your turn", "Move 7: you played column 7. Find the quick win.")
    );
    for guess in [7, 2] {
        tab.tap(guess);
        tab.think();
        let board = &tab.app().stage.board;
        assert_eq!(
            (tab.moves(), tab.status(), board.markup.ghosts.len(), board.labels),
            ("414141", "Not that one", 2, [None; 7])
        );
    }
    let mut revealed = Vec::new();
    for _ in 0..3 {
        send(&mut tab, Action::Hint);
        let markup = &tab.app().stage.board.markup;
        revealed.push((markup.marks.any(), markup.star.is_some()));
    }
    assert_eq!(revealed, [(false, false), (true, false), (true, true)]);
    tab.tap(4);
    tab.think();
    assert_eq!(
        (tab.status(), tab.coach(), tab.wins()),
        ("Solved", "Column 4 wins for you at once. It makes four.", 0)
    );
}

#[test]
fn a_try_shows_only_what_concerns_it() {
    let mut tab = open("45244413433215");
    let number = review(&tab).move_to_retry().unwrap();
    send(&mut tab, Action::TryAgain(number));
    tab.tap(3);
    tab.think();
    assert!(
        !tab.status().contains("Computer") && tab.app().stage.board.labels == [None; 7],
        "{}",
        tab.status()
    );
}

#[test]
fn trying_moves_leaves_the_game_as_it_was_and_verdicts_say_whose_they_are() {
    let mut tab = open("41414171");
    for (step, moves) in [(Step::Start, ""), (Step::Back, ""), (Step::End, "41414171"), (Step::To(2), "41")] {
        send(&mut tab, Action::Step(step));
        assert_eq!(tab.moves(), moves);
    }
    tab.play("77");
    tab.think();
    assert!(tab.coach().starts_with("This tries column 7 for the computer."), "{}", tab.coach());
    send(&mut tab, Action::Summary);
    assert_eq!(tab.moves(), "41414171");
}

#[test]
fn unfinished_drawn_and_two_player_games_have_stories_too() {
    assert_eq!(open("445").coach(), "This game is not over after 3 moves. The computer can force a win.");
    assert!(open(super::record::DRAWN).coach().starts_with("The board filled up"));
    let tab = open("41414171&players=2");
    assert_eq!(tab.coach(), "Blue did not block a threat at move 7. Blue had a last chance at move 7.");
}

#[test]
fn playing_on_keeps_the_games_own_level_and_is_practice() {
    let mut tab = open("41414171&level=hard");
    send(&mut tab, Action::Step(Step::To(6)));
    tab.send(Action::PlayOn);
    assert_eq!(tab.app().play.level(&tab.app().cx), four_engine::Level::Hard);
    tab.play("4");
    assert_eq!(
        (tab.status(), tab.coach(), tab.wins()),
        ("You win", "A practice game does not add to your wins.", 0)
    );
}
