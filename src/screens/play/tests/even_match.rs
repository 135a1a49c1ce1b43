//! Even matches, the game rating, and hints that know the opponent.

use four_engine::{Level, Player, RatedPlayer};

use crate::app::tests::harness::{Device, Tab};
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::model::game::opponent::Opponent;
use crate::model::game::query::Query;
use crate::model::people::preferences::{Choice, Starter};
use crate::model::record::game_rating::GameRating;
use crate::screens::play::PlayAction;

const COST: &str = "A hint, Undo or other help makes this game unrated.";

fn rating(tab: &Tab) -> u16 {
    GameRating::of(&tab.profile().facts).current()
}

fn asked(tab: &Tab) -> Player {
    let Query::Move(_, player) = tab.job.as_ref().unwrap().query else { panic!("no move is wanted") };
    player
}

fn rated(rating: u16) -> Player {
    RatedPlayer::new(rating).unwrap().into()
}

#[test]
fn each_game_is_against_the_players_rating_and_its_end_shows_the_change() {
    let mut tab = Tab::at("#level=match");
    tab.tap(1);
    assert_eq!((asked(&tab), tab.coach()), (rated(500), COST));
    tab.play("212121");
    let after = rating(&tab);
    assert!(after > 600);
    tab.reload();
    assert_eq!((tab.coach(), tab.wins()), (&*format!("Your game rating: 500 → {after} (provisional)."), 1));
    let totals = tab.profile().facts.totals();
    assert_eq!((totals.even_matches.wins, totals.levels), (1, Default::default()));

    tab.new_game();
    assert_eq!(asked(&tab), rated(after));
    tab.think();
    assert_eq!((tab.moves().len(), tab.status()), (1, "Your turn"));
}

#[test]
fn a_game_keeps_its_strength_whatever_happens_meanwhile() {
    let mut tab = Tab::at("#level=match");
    tab.play("44");
    tab.win();
    tab.choose(Choice::Opponent(Level::Hard.into()));
    tab.back_to_my_game();
    tab.choose(Choice::Opponent(Level::Easy.into()));
    tab.reload();
    tab.tap(4);
    assert_eq!(asked(&tab), rated(500));
    assert!(tab.coach().starts_with("This game keeps its opponent,"), "{}", tab.coach());
}

#[test]
fn help_takes_a_game_out_of_the_rating_and_the_player_is_told_first() {
    let helps: [fn(&mut Tab); 4] = [
        |tab| tab.send(Action::Hint),
        |tab| [PlayAction::Undo, PlayAction::Redo].into_iter().for_each(|action| tab.send(action)),
        |tab| [true, false].into_iter().for_each(|is_on| tab.send(PlayAction::ShowThreats(is_on))),
        |tab| {
            tab.send(Action::Analyse);
            tab.go_back();
        },
    ];
    for help in helps {
        let mut tab = Tab::at("#level=match");
        tab.play("12");
        assert_eq!(tab.coach(), COST);
        help(&mut tab);
        tab.play("12121");
        assert_eq!((rating(&tab), tab.wins()), (500, 1));
        assert_eq!(tab.coach(), "You had help, so this game does not change your rating.");
    }
}

#[test]
fn a_loss_that_is_taken_back_stays_in_the_rating() {
    let mut tab = Tab::at("#level=match");
    tab.lose();
    let after_loss = rating(&tab);
    tab.send(PlayAction::Undo);
    tab.play("1");
    tab.reload();
    assert!(after_loss < 500);
    assert_eq!((tab.status(), tab.wins(), rating(&tab)), ("You win", 1, after_loss));
    assert_eq!(tab.coach(), "Your rating counts only the first ending of this game.");
}

#[test]
fn shared_and_two_player_games_do_not_move_it_and_unaided_ones_at_a_level_do() {
    let mut tab = Tab::at("#moves=1212&level=MATCH");
    assert_eq!(tab.share().fragment, "#moves=1212&level=match");
    tab.tap(1);
    assert_eq!(asked(&tab), rated(500));
    tab.play("21");
    tab.visit("#players=2&level=match");
    tab.win();
    assert_eq!((tab.status(), rating(&tab)), ("Blue wins", 500));

    tab.send(Action::Game(GameAction::NewGameAgainst(Level::Classic.into())));
    tab.play("12");
    assert_eq!(tab.coach(), "", "it is not mentioned to a player who keeps to the levels");
    tab.play("12121");
    assert!(rating(&tab) > 900);
}

#[test]
fn the_rating_and_an_unfinished_match_travel_in_the_export_file() {
    let mut tab = Tab::at("#level=match");
    tab.win();
    tab.lose();
    tab.new_game();
    tab.play("44");
    let mut other = Tab::open(&Device::numbered(2));
    other.import(tab.export());
    assert_eq!(GameRating::of(&other.profile().facts).history, GameRating::of(&tab.profile().facts).history);
    assert_eq!(other.profile().facts.totals().even_matches, tab.profile().facts.totals().even_matches);
    other.back_to_my_game();
    other.tap(4);
    assert_eq!(asked(&other), rated(rating(&tab)));
    other.reset();
    assert_eq!(rating(&other), 500);
}

#[test]
fn in_a_lost_position_a_hint_plays_for_the_opponents_errors_and_says_so() {
    for (level, expects_errors) in [("match", true), ("easy", true), ("perfect", false)] {
        let mut tab = Tab::at(&format!("#moves=4444433&first=computer&level={level}"));
        tab.send(Action::Hint);
        tab.think();
        let star = tab.app().state.board_view.board.markup.star.unwrap().column;
        let sentence = format!("Column {star} sets the best trap");
        assert_eq!(tab.coach().starts_with(&sentence), expects_errors, "{}", tab.coach());
    }
}

#[test]
fn even_matches_go_by_turns_unless_the_player_has_chosen_and_the_first_begins_with_the_player() {
    for (choice, starts) in [(None, [true, false, true]), (Some(Starter::Player), [true; 3])] {
        let mut tab = Tab::new();
        tab.win();
        tab.choose(Choice::Opponent(Opponent::EvenMatch));
        choice.into_iter().for_each(|starter| tab.choose(Choice::Starter(starter)));
        for player_starts in starts {
            tab.new_game();
            assert_eq!(tab.status() == "Your turn", player_starts);
            tab.play("1212121");
        }
    }
}
