//! What a game teaches, checked on a plain grid.

use std::collections::HashSet;

use four_engine::{Column, Game, Level, Player, Prospect, RatedPlayer, Side, Story, improves_on, seeded_rng};

use crate::common::coaching::{Grid, REVIEWED_GAMES, reviews, scores};
use crate::common::{score, solver_with_book};

const LOST_IN_THE_OPENING: [&str; 3] =
    ["45646644646564121211221333", "445313761564544252", "435467736466355562"];

#[test]
fn every_moment_has_a_better_move_and_an_idea_of_its_own() {
    let (mut solver, mut rng) = (solver_with_book(), seeded_rng(5));
    let mut games: Vec<Game> = LOST_IN_THE_OPENING.map(|moves| moves.parse().unwrap()).into();
    for other in [Level::Perfect, Level::Expert, Level::Classic]
        .map(Player::from)
        .into_iter()
        .chain([RatedPlayer::STRONGEST.into()])
    {
        for players in [[Level::Perfect.into(), other], [other, Level::Expert.into()]] {
            games.push(Player::play_game(players, &mut rng, &mut solver));
        }
    }
    let reviewed: Vec<_> = games.iter().map(|game| (game.clone(), reviews(&mut solver, game))).collect();
    for (game, reviews) in reviewed.iter().chain(REVIEWED_GAMES.iter()) {
        let story = Story::of(game, reviews);
        let Some(winner) = story.winner else { continue };
        let moments = story.moments(&[!winner], |_| 0.5);
        let kinds = Vec::from_iter(
            moments.iter().filter_map(|&number| story.slip(number)).map(|slip| slip.kind.name()),
        );
        assert!(
            moments.len() <= 3 && HashSet::<&str>::from_iter(kinds.clone()).len() == kinds.len(),
            "{game}"
        );
        assert!(
            moments.is_sorted_by_key(|number| reviews[number - 1].best.prospect() == Prospect::Loss),
            "{game}"
        );
        for number in story.moments(&[!winner], |_| 0.5) {
            let (position, played) = (game.position_after(number - 1), game.cells()[number - 1].column);
            let scores = scores(&mut solver, position);
            let is_right = |column| improves_on(position, played, column, &scores);
            assert!(Column::ALL.into_iter().any(is_right), "{game} {number}");
            assert!(!is_right(played), "{game} {number}");
        }
    }
}

#[test]
fn a_loss_in_the_opening_has_the_move_that_held_and_no_moment() {
    let mut solver = solver_with_book();
    for moves in LOST_IN_THE_OPENING {
        let game: Game = moves.parse().unwrap();
        let story = Story::of(&game, &reviews(&mut solver, &game));
        let chance = story.last_chance.unwrap();
        assert_eq!(story.moments(&[Side::First], |_| 0.5).len(), 0, "{game}");
        let held = game.position_after(chance.at - 1).play(chance.column).unwrap();
        assert_ne!(score(&mut solver, held).prospect(), Prospect::Win);
    }
}

#[test]
fn a_best_move_is_no_moment_and_one_answer_makes_one_moment() {
    let mut solver = solver_with_book();
    let mut moments = |moves: &str| {
        let game: Game = moves.parse().unwrap();
        let (reviews, story) = (reviews(&mut solver, &game), Story::of(&game, &reviews(&mut solver, &game)));
        let numbers = story.moments(&[!story.winner.unwrap()], |_| 0.5);
        let answer = |&number: &usize| {
            game.position_after(number - 1).landing(reviews[number - 1].best_column).unwrap().to_string()
        };
        assert_eq!(HashSet::<String>::from_iter(numbers.iter().map(answer)).len(), numbers.len(), "{moves}");
        numbers
    };
    assert!(!moments("56344354356524344366655632111112").contains(&25));
    assert!(!moments("44444752246366262263633553532777775").contains(&24));
    assert!(!moments("4432335654554665151711161446762223").is_empty());
}

#[test]
fn the_error_that_a_stronger_player_would_avoid_comes_first() {
    let mut overtaken = 0;
    for (game, reviews) in REVIEWED_GAMES.iter() {
        let story = Story::of(game, reviews);
        let is_like_first = |&number: &usize| {
            let first = story.moments(&Side::ALL, |_| 0.5)[0];
            let rank = |number: usize| {
                (reviews[number - 1].best.prospect() == Prospect::Loss, story.slip(number).is_none())
            };
            rank(number) == rank(first)
        };
        for easiest in story.lapses(&Side::ALL).into_iter().filter(is_like_first) {
            assert_eq!(
                story.moments(&Side::ALL, |number| f64::from(number == easiest))[0],
                easiest,
                "{game}"
            );
            overtaken += usize::from(story.moments(&Side::ALL, |_| 0.5)[0] != easiest);
        }
    }
    assert!(overtaken > 5, "{overtaken}");
}

#[test]
fn every_turning_point_is_a_lapse_and_the_scorecard_counts_what_happened() {
    for (game, reviews) in REVIEWED_GAMES.iter() {
        let story = Story::of(game, reviews);
        let (mut errors, mut fours, mut blocks) = (0, (0, 0), (0, 0));
        for index in (0..game.len()).step_by(2) {
            let (grid, played) = (Grid::of(game, index), game.cells()[index].column.index());
            let is_error = reviews[index].grade().is_error();
            assert!(
                !is_error
                    || story.is_theory(index + 1)
                    || story.lapses(&[Side::First]).contains(&(index + 1))
            );
            errors += usize::from(is_error);
            let other = Grid::of(game, index + 1).mover();
            let (wins, threats) = (grid.wins(grid.mover()), grid.wins(other));
            if !wins.is_empty() {
                fours = (fours.0 + usize::from(wins.contains(&played)), fours.1 + 1);
            } else if let [block] = threats[..]
                && grid.play(block).wins(other).is_empty()
            {
                blocks = (blocks.0 + usize::from(block == played), blocks.1 + 1);
            }
        }
        let card = story.scorecard(Side::First);
        assert_eq!(
            (card.errors, (card.fours_made, card.fours_offered), (card.blocks_made, card.blocks_needed)),
            (errors, fours, blocks),
            "{game}"
        );
    }
}
