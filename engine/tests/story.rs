//! Every fact of a story, checked against the moves on a plain grid.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use four_engine::{Finish, Game, MoveReview, Prospect, Side, Story};

mod coaching;
mod common;
use coaching::{GAMES, Grid, reviews};
use common::{score, solver_with_book};

static STORIES: LazyLock<Vec<(Game, Vec<MoveReview>, Story)>> = LazyLock::new(|| {
    let mut solver = solver_with_book();
    let tell = |game: &Game| {
        let reviews = reviews(&mut solver, game);
        (game.clone(), reviews.clone(), Story::of(game, &reviews))
    };
    let draw: Game = "155132627537613217517156235423263444774664".parse().unwrap();
    GAMES.iter().chain([&draw, &draw.prefix(20), &Game::new()]).map(tell).collect()
});

fn story(moves: &str) -> Story {
    let game = moves.parse().unwrap();
    Story::of(&game, &reviews(&mut solver_with_book(), &game))
}

#[test]
fn the_finish_is_true_of_the_moves() {
    let mut finishes = HashSet::new();
    for (game, _, story) in STORIES.iter() {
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
            Finish::TwoThreats { at } => at == end - 2 && threats.len() > 1,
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
            _ => false,
        };
        assert!(is_true, "{game}: {:?}", story.finish);
    }
    assert_eq!(finishes.len(), 8);
}

#[test]
fn the_winning_threat_was_made_at_its_move_and_not_before() {
    for (game, _, story) in STORIES.iter().filter(|(.., story)| story.winner.is_some()) {
        let (threat, winner) = (story.winning_threat.unwrap(), Grid::of(game, game.len() - 1).mover());
        let square = (threat.square.column.index(), threat.square.row.index());
        assert_eq!(Some(&threat.square), game.cells().last());
        assert_eq!(threat.favoured, square.1 % 2 == usize::from(winner));
        for moves in 0..game.len() {
            assert_eq!(Grid::of(game, moves).is_threat(square, winner), moves >= threat.made_at);
        }
    }
}

#[test]
fn the_loser_was_lost_ever_after_the_last_chance() {
    let mut solver = solver_with_book();
    for (game, _, story) in STORIES.iter().filter(|(.., story)| story.winner.is_some()) {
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
fn kept_counts_the_moves_that_left_the_result_alone() {
    let mut solver = solver_with_book();
    for (game, _, story) in STORIES.iter().step_by(8) {
        let values: Vec<_> =
            (0..=game.len()).map(|moves| score(&mut solver, game.position_after(moves))).collect();
        for (first, side) in Side::ALL.into_iter().enumerate() {
            let own = values.windows(2).skip(first).step_by(2);
            let kept = own.clone().filter(|pair| pair[0].prospect() == (-pair[1]).prospect());
            assert_eq!(story.kept(side), (kept.count(), own.count()));
        }
    }
}

#[test]
fn moments_are_a_sides_slips_then_its_errors_and_never_theory() {
    for (game, reviews, story) in STORIES.iter() {
        for side in Side::ALL {
            let is_notable = |number: usize| {
                let is_error = reviews[number - 1].grade().is_error() && !story.is_theory(number);
                Side::after(number - 1) == side && (is_error || story.slip(number).is_some())
            };
            let moments = story.moments(&[side]);
            assert!(moments.len() <= 3 && moments.iter().collect::<HashSet<_>>().len() == moments.len());
            assert!(moments.iter().all(|&number| is_notable(number)));
            assert!(moments.is_sorted_by_key(|&number| story.slip(number).is_none()));
            assert_eq!(moments.is_empty(), !(1..=game.len()).any(is_notable));
        }
    }
}

#[test]
fn the_plainest_slip_comes_first() {
    assert_eq!(story("414142524").moments(&Side::ALL)[0], 7);
    assert_eq!(story("4151617").moments(&[Side::Second]), [4]);
    let story = story("14152617");
    assert_eq!(story.moments(&[Side::First]), [5]);
    assert!(story.last_chance.is_some_and(|chance| chance.is_theory));
}

#[test]
fn moves_without_a_review_go_unjudged() {
    let story = Story::of(&"14152617".parse().unwrap(), &[]);
    assert_eq!((story.finish, story.last_chance), (Finish::TwoThreats { at: 6 }, None));
    assert_eq!((story.kept(Side::First), story.slip(0), story.slip(5)), ((0, 0), None, None));
}
