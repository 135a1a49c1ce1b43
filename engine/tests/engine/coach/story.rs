//! Every fact of a story, checked against the moves on a plain grid.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use four_engine::{Finish, Game, Prospect, Side, Story};

use crate::common::coaching::{Grid, REVIEWED_GAMES, reviews};
use crate::common::{score, solver_with_book};

static STORIES: LazyLock<Vec<(Game, Story)>> = LazyLock::new(|| {
    let mut solver = solver_with_book();
    let tell = |game: &Game| (game.clone(), Story::of(game, &reviews(&mut solver, game)));
    let draw: Game = "155132627537613217517156235423263444774664".parse().unwrap();
    let played = REVIEWED_GAMES.iter().map(|(game, reviews)| (game.clone(), Story::of(game, reviews)));
    played.chain([&draw, &draw.prefix(20), &Game::new()].map(tell)).collect()
});

fn story(moves: &str) -> Story {
    let game = moves.parse().unwrap();
    Story::of(&game, &reviews(&mut solver_with_book(), &game))
}

#[test]
fn the_finish_is_true_of_the_moves() {
    let mut finishes = HashSet::new();
    for (game, story) in STORIES.iter() {
        finishes.insert(discriminant(&story.finish));
        let (end, played) = (game.len(), |number: usize| game.cells()[number - 1].column.index());
        let is_won = end > 0 && {
            let before = Grid::of(game, end - 1);
            before.wins(before.mover()).contains(&played(end))
        };
        assert_eq!(story.winner, is_won.then(|| Side::after(end - 1)));
        if !is_won {
            assert_eq!(story.finish, if end == 42 { Finish::Draw } else { Finish::Unfinished });
            assert_eq!((story.winning_threat, story.last_chance), (None, None));
            continue;
        }
        let grid = Grid::of(game, end - 2);
        let (loser, winner) = (grid.mover(), 1 - grid.mover());
        let threats = grid.wins(winner);
        let survives =
            |column| grid.wins(loser).contains(&column) || grid.play(column).wins(winner).is_empty();
        let is_true = match story.finish {
            Finish::UnblockedThreat { at } => at == end - 1 && threats.len() == 1 && survives(threats[0]),
            Finish::TwoThreats { at } => {
                let has_two = |moves| Grid::of(game, moves).wins(winner).len() > 1;
                (end - at) % 2 == 0 && (at..end).step_by(2).all(has_two) && !has_two(at - 2)
            }
            Finish::StackedThreats { at } => at == end - 2 && threats.len() == 1 && grid.faces_two_threats(),
            Finish::Chain { from } => {
                let line: Vec<_> = (from..end - 1).map(|number| game.cells()[number - 1].column).collect();
                Grid::of(game, from - 1).assert_forcing(&line);
                line.len() >= 3
                    && line.len() % 2 == 1
                    && grid.faces_two_threats()
                    && grid.wins(loser).is_empty()
            }
            Finish::RanOutOfSafeMoves { at } | Finish::PlayedUnderThreat { at } => {
                let had_a_choice = matches!(story.finish, Finish::PlayedUnderThreat { .. });
                assert_eq!(grid.open().into_iter().any(survives), had_a_choice);
                at == end - 1 && threats.is_empty() && grid.is_under_threat(played(at), winner)
            }
            Finish::Unfinished | Finish::Draw => false,
        };
        assert!(is_true, "{game}: {:?}", story.finish);
    }
    assert_eq!(finishes.len(), 8);
}

#[test]
fn two_threats_date_from_the_move_that_made_them_though_the_winner_was_slow_to_use_them() {
    let story = Story::of(&"44737576111775237316".parse().unwrap(), &[]);
    assert_eq!(story.finish, Finish::TwoThreats { at: 16 });
}

#[test]
fn the_winning_threat_was_made_at_its_move_and_not_before() {
    for (game, story) in STORIES.iter().filter(|(_, story)| story.winner.is_some()) {
        let (threat, winner) = (story.winning_threat.unwrap(), Grid::of(game, game.len() - 1).mover());
        let square = (threat.square.column.index(), threat.square.row.index());
        assert_eq!(Some(&threat.square), game.cells().last());
        for moves in 0..game.len() {
            assert_eq!(Grid::of(game, moves).is_threat(square, winner), moves >= threat.made_at);
        }
    }
}

#[test]
fn the_loser_was_lost_ever_after_the_last_chance() {
    let mut solver = solver_with_book();
    for (game, story) in STORIES.iter().filter(|(_, story)| story.winner.is_some()) {
        let mut turns = (0..game.len() - 1).rev().step_by(2);
        let last = turns.find(|&moves| score(&mut solver, game.position_after(moves)).value() >= 0);
        assert_eq!(story.last_chance.map(|chance| chance.at - 1), last);
        if let Some(chance) = story.last_chance {
            let saved = game.position_after(chance.at - 1).play(chance.column).unwrap();
            assert_eq!((-score(&mut solver, saved)).prospect(), chance.keeps);
            assert_eq!(chance.is_theory, story.is_theory(chance.at));
            assert_ne!(chance.keeps, Prospect::Loss);
        }
    }
}

#[test]
fn the_plainest_slip_comes_first() {
    assert_eq!(story("414142524").moments(&Side::ALL, |_| 0.5)[0], 7);
    assert_eq!(story("4151617").moments(&[Side::Second], |_| 0.5)[0], 4);
    let story = story("14152617");
    assert_eq!(story.moments(&[Side::First], |_| 0.5)[0], 5);
    assert!(story.last_chance.is_some_and(|chance| chance.is_theory));
}

#[test]
fn moves_without_a_review_go_unjudged() {
    let story = Story::of(&"14152617".parse().unwrap(), &[]);
    assert_eq!((story.finish, story.last_chance), (Finish::TwoThreats { at: 6 }, None));
    assert_eq!((story.lapses(&Side::ALL), story.slip(0), story.slip(5)), (vec![], None, None));
}
