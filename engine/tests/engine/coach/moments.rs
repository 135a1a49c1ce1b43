//! What a game teaches, checked on a plain grid.

use four_engine::{
    Column, Game, Level, Player, Prospect, RatedPlayer, Side, Story, Verdict, improves_on, seeded_rng,
};

use crate::common::coaching::{Grid, REVIEWED_GAMES, reviews, scores};
use crate::common::{score, solver_with_book};

const LOST_IN_THE_OPENING: [&str; 3] =
    ["45646644646564121211221333", "445313761564544252", "435467736466355562"];

#[test]
fn every_loser_has_a_move_to_try_again_with_a_right_answer() {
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
        for sides in [&[!winner][..], &Side::ALL] {
            let moments = story.moments(sides, |_| 0.5);
            assert!(
                moments.len() <= 3 && moments.iter().any(|number| Side::after(number - 1) != winner),
                "{game}"
            );
            assert!(story.last_chance.is_none_or(|chance| moments.contains(&chance.at)), "{game}");
        }
        for number in story.moments(&[!winner], |_| 0.5) {
            let (position, played) = (game.position_after(number - 1), game.cells()[number - 1].column);
            let scores = scores(&mut solver, position);
            let is_right = |column| improves_on(position, played, column, &scores);
            assert!(Column::ALL.into_iter().any(is_right), "{game} {number}");
            assert_eq!(
                is_right(played),
                scores.iter().max() == Some(&scores[played.index()]),
                "{game} {number}"
            );
        }
    }
}

#[test]
fn a_loss_in_the_opening_has_the_move_that_held_and_the_first_sight_of_the_loss() {
    let mut solver = solver_with_book();
    for moves in LOST_IN_THE_OPENING {
        let game: Game = moves.parse().unwrap();
        let story = Story::of(&game, &reviews(&mut solver, &game));
        let (chance, sight) = (story.last_chance.unwrap(), story.first_sight().unwrap());
        let scores = scores(&mut solver, game.position_after(sight.at - 1));
        let could_last_longer =
            scores.iter().max() != Some(&scores[game.cells()[sight.at - 1].column.index()]);
        let expected = if could_last_longer { [sight.at, chance.at] } else { [chance.at, sight.at] };
        assert_eq!(story.moments(&[Side::First], |_| 0.5), expected, "{game}");

        let held = game.position_after(chance.at - 1).play(chance.column).unwrap();
        assert_ne!(score(&mut solver, held).prospect(), Prospect::Win);
        let after = game.position_after(sight.at);
        assert_eq!(score(&mut solver, after).verdict(after), Verdict::WinsIn(sight.moves_left));
        if let Some(threat) = sight.threat {
            let square = (threat.column.index(), threat.row.index());
            let winner = Grid::of(&game, sight.at).mover();
            let is_threat = |moves| Grid::of(&game, moves).is_threat(square, winner);
            assert!(!is_threat(sight.at) && is_threat(sight.at + 1) && game.cells().last() == Some(&threat));
        } else {
            assert!(sight.moves_left <= 6);
        }
    }
}

#[test]
fn the_error_that_a_stronger_player_would_avoid_comes_first() {
    let mut overtaken = 0;
    for (game, reviews) in REVIEWED_GAMES.iter() {
        let story = Story::of(game, reviews);
        let is_turning_point = |&number: &usize| story.slip(number).is_none() && !story.is_theory(number);
        for easiest in story.lapses(&Side::ALL).into_iter().filter(is_turning_point) {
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
