//! How likely a player is to get a position right.

use crate::{
    Budget, Column, ColumnScores, Game, MoveReview, Paused, Player, Position, Prospect, Slip, Solver,
};

/// A reply that is less likely than this is not looked into.
const MIN_REPLY_CHANCE: f64 = 0.005;
/// A defence is a trap only if the opponent answers it wrongly at least this often.
const MIN_TRAP_CHANCE: f64 = 0.02;

/// Whether `column` is a right answer where `played` was an error or did not hold out longest: it
/// mends the slip, or else keeps the result, or else holds out longer.
pub fn improves_on(position: Position, played: Column, column: Column, scores: &ColumnScores) -> bool {
    let (Some(review), Some(score)) = (review(position, played, scores), scores[column.index()]) else {
        return false;
    };
    match Slip::of(position, played, review) {
        Some(slip) => slip.is_mended_by(position, column, scores),
        None if review.best.prospect() == Prospect::Loss => score > review.played || score == review.best,
        None => score.prospect() == review.best.prospect(),
    }
}

/// The chance that `player` finds a move that [`improves_on`] `played` at the end of `game`.
pub fn chance_to_improve(
    game: &Game,
    played: Column,
    player: Player,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<f64, Paused> {
    let position = game.position();
    let (scores, chances) = (solver.column_scores(position, budget)?, player.chances(game, solver, budget)?);
    let answers = Column::ALL.into_iter().filter(|&column| improves_on(position, played, column, &scores));
    Ok(answers.map(|column| chances[column.index()]).sum())
}

/// Looks for the defence in a lost position after which the opponent's reply is likeliest to let
/// the win go. A defence that is itself a [`Slip`] is never chosen.
#[derive(Clone, Debug)]
pub struct TrapSearch {
    game: Game,
    opponent: Player,
    /// The chance of an error after each defence that has been tried, centre first.
    errors: Vec<f64>,
}

impl TrapSearch {
    /// Starts a search for the side that is to move at the end of `game`.
    pub fn new(game: Game, opponent: Player) -> Self {
        Self { game, opponent, errors: Vec::new() }
    }

    /// Returns the defence that sets the best trap, or `None` if the position is not lost, there is no choice, or the
    /// opponent would hardly go wrong. After a pause, the search carries on with the defence that it was trying.
    pub fn run(&mut self, solver: &mut Solver, budget: &mut Budget) -> Result<Option<Column>, Paused> {
        let position = self.game.position();
        let scores = solver.column_scores(position, budget)?;
        let is_defence = |&column: &Column| {
            review(position, column, &scores).is_some_and(|review| {
                review.best.prospect() == Prospect::Loss && Slip::of(position, column, review).is_none()
            })
        };
        let defences: Vec<Column> = Column::CENTRE_FIRST.into_iter().filter(is_defence).collect();
        if defences.len() < 2 {
            return Ok(None);
        }
        for &column in &defences[self.errors.len()..] {
            let error = self.chance_of_error(column, solver, budget)?;
            self.errors.push(error);
        }
        // Of two that are as likely to work, the one that holds out longer is better.
        let traps = defences.into_iter().zip(&self.errors).filter(|&(_, &error)| error >= MIN_TRAP_CHANCE);
        let best = traps
            .rev()
            .max_by_key(|&(column, error)| ((100.0 * error).round() as u8, scores[column.index()]));
        Ok(best.map(|(column, _)| column))
    }

    fn chance_of_error(
        &self,
        defence: Column,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<f64, Paused> {
        let mut game = self.game.clone();
        if game.play(defence).is_err() {
            return Ok(0.0);
        }
        let (chances, mut error) = (self.opponent.chances(&game, solver, budget)?, 0.0);
        for (reply, after) in game.position().children() {
            if chances[reply.index()] >= MIN_REPLY_CHANCE && solver.reaches(after, 0, budget)? {
                error += chances[reply.index()];
            }
        }
        Ok(error)
    }
}

fn review(position: Position, column: Column, scores: &ColumnScores) -> Option<MoveReview> {
    let scored = position.children().filter_map(|(column, _)| Some((scores[column.index()]?, column)));
    let (best, best_column) = scored.max()?;
    Some(MoveReview { played: scores[column.index()]?, best, best_column })
}
