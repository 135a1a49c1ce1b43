//! How likely a player is to get a position right.

use crate::{
    Budget, Column, ColumnScores, Game, MoveReview, Paused, Player, Position, Prospect, Slip, Solver,
};

/// A reply that is less likely than this is not looked into.
const MIN_REPLY_CHANCE: f64 = 0.005;
/// A move is a trap only if the opponent answers it wrongly at least this often.
const MIN_TRAP_CHANCE: f64 = 0.02;

/// Whether `column` is a right answer where `played` was an error or did not hold out longest: it
/// mends the slip, or else keeps the result, or else holds out longer.
pub fn improves_on(position: Position, played: Column, column: Column, scores: &ColumnScores) -> bool {
    let (Some(review), Some(score)) =
        (MoveReview::from_scores(position, played, scores), scores[column.index()])
    else {
        return false;
    };
    match Slip::of(position, played, review) {
        Some(slip) => slip.is_mended_by(position, column, scores),
        None if review.best.prospect() == Prospect::Loss => score > review.played,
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

/// A move after which the opponent is likely to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lure {
    /// The move.
    pub column: Column,
    /// In how many games of a hundred the reply lets a win or a draw go.
    pub percent: u8,
    /// The likeliest of the wrong replies.
    pub error: Column,
}

/// Looks for the move after which the opponent's reply is likeliest to make their result worse. The move keeps the
/// mover's own result, and is never a [`Slip`].
#[derive(Clone, Debug)]
pub struct TrapSearch {
    game: Game,
    opponent: Player,
    /// What came of each move that has been tried, centre first.
    tried: Vec<Option<Lure>>,
}

impl TrapSearch {
    /// Starts a search for the side that is to move at the end of `game`.
    pub fn new(game: Game, opponent: Player) -> Self {
        Self { game, opponent, tried: Vec::new() }
    }

    /// Returns the move that sets the best trap, or `None` if the position is won already or the opponent would hardly
    /// go wrong. After a pause, the search carries on with the move that it was trying.
    pub fn run(&mut self, solver: &mut Solver, budget: &mut Budget) -> Result<Option<Lure>, Paused> {
        let position = self.game.position();
        let scores = solver.column_scores(position, budget)?;
        let sound = |column: Column| {
            let review = MoveReview::from_scores(position, column, &scores)?;
            let is_sound = !review.grade().is_error() && Slip::of(position, column, review).is_none();
            (is_sound && review.best.prospect() != Prospect::Win)
                .then_some((column, review.played.prospect()))
        };
        for (column, prospect) in Column::CENTRE_FIRST.into_iter().filter_map(sound).skip(self.tried.len()) {
            let lure = self.try_move(column, prospect, solver, budget)?;
            self.tried.push(lure);
        }
        // Of two that are as likely to work, the one that holds out longer is better.
        Ok(self
            .tried
            .iter()
            .flatten()
            .rev()
            .max_by_key(|lure| (lure.percent, scores[lure.column.index()]))
            .copied())
    }

    fn try_move(
        &self,
        column: Column,
        prospect: Prospect,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Lure>, Paused> {
        let mut game = self.game.clone();
        if game.play(column).is_err() {
            return Ok(None);
        }
        let (chances, mut errors) = (self.opponent.chances(&game, solver, budget)?, Vec::new());
        let better_score = i32::from(prospect == Prospect::Draw);
        for (reply, after) in game.position().children() {
            if chances[reply.index()] >= MIN_REPLY_CHANCE && solver.reaches(after, better_score, budget)? {
                errors.push((chances[reply.index()], reply));
            }
        }
        let chance: f64 = errors.iter().map(|error| error.0).sum();
        let likeliest = errors
            .into_iter()
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .filter(|_| chance >= MIN_TRAP_CHANCE);
        Ok(likeliest.map(|(_, error)| Lure { column, percent: (100.0 * chance).round() as u8, error }))
    }
}
