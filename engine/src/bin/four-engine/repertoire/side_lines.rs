//! What to play when the opponent is not Perfect, and when the opponent starts.

use std::cmp::Reverse;
use std::collections::HashSet;

use four_engine::{Budget, Column, Game, Solver};

/// How many of the second player's moves are shown against each poor start.
const SECOND_PLAYER_MOVES: usize = 3;

/// The first player's second and third moves after replies that Perfect would not choose: a line for each first reply.
pub fn against_other_replies(solver: &mut Solver) -> Vec<Vec<Game>> {
    let mut seen = HashSet::from([Game::new().extended(&[Column::CENTRE; 4]).position().key()]);
    let start = with_best_move(&Game::new(), solver);
    let line = |&reply: &Column| {
        let second = with_best_move(&start.extended(&[reply]), solver);
        let thirds = second.position().children().filter(|(_, next)| seen.insert(next.key()));
        thirds.map(|(reply, _)| with_best_move(&second.extended(&[reply]), solver)).collect()
    };
    Column::ALL[..=Column::CENTRE.index()].iter().rev().map(line).collect()
}

/// Best play for both sides after each first move beside the centre.
pub fn going_second(solver: &mut Solver) -> Vec<Vec<Game>> {
    let line = |&first: &Column| {
        let start = Game::new().extended(&[first]);
        vec![(1..2 * SECOND_PLAYER_MOVES).fold(start, |game, _| with_best_move(&game, solver))]
    };
    Column::ALL[..Column::CENTRE.index()].iter().rev().map(line).collect()
}

/// Adds a best move. Ties go to the most central and then to the one further from the last disc, as in the
/// lesson.
fn with_best_move(game: &Game, solver: &mut Solver) -> Game {
    let scores = Budget::unlimited(|budget| solver.column_scores(game.position(), budget));
    let last = game.cells().last().map_or(Column::CENTRE, |cell| cell.column);
    let rank = |column: &Column| {
        let distance = |other: Column| column.index().abs_diff(other.index());
        (scores[column.index()], Reverse(distance(Column::CENTRE)), distance(last))
    };
    game.extended(Column::ALL.into_iter().rev().max_by_key(rank).as_slice())
}
