//! Grading a move against the best one.

use crate::{Budget, Column, ColumnScores, Paused, Position, Prospect, Score, Solver};

/// How a move compares with the best. Worse grades compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// No move scores more.
    Best,
    /// It keeps the result, but wins slower or loses sooner.
    Good,
    /// A win became a draw.
    Mistake,
    /// A win or a draw became a loss.
    Blunder,
}

impl Grade {
    /// Whether the move changed the result.
    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }
}

/// A move beside the best one. Scores are for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct MoveReview {
    /// The score of the move played.
    pub played: Score,
    /// The best score that was to be had.
    pub best: Score,
    /// A column with that score: the one played, if it has it.
    pub best_column: Column,
}

impl MoveReview {
    /// Reviews playing `column`; `None` if that is not a legal move.
    ///
    /// Review a game from its last move to its first: each search then finds the later ones in the table.
    pub fn of(
        position: Position,
        column: Column,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Paused> {
        let Some(played) = solver.column_score(position, column, budget)? else { return Ok(None) };
        let could_do_better = solver.reaches(position, i32::from(played.value()) + 1, budget)?;
        if !could_do_better {
            solver.learn_score(position, played);
            return Ok(Some(Self { played, best: played, best_column: column }));
        }
        let best = solver.score(position, budget)?;
        Ok(solver.best_move(position, budget)?.map(|best_column| Self { played, best, best_column }))
    }

    /// Reviews playing `column` by scores that are known; `None` if it has none.
    pub fn from_scores(position: Position, column: Column, scores: &ColumnScores) -> Option<Self> {
        let played = scores[column.index()]?;
        let scored = position.children().filter_map(|(column, _)| Some((scores[column.index()]?, column)));
        let (best, best_column) = scored.max_by_key(|&(score, other)| (score, other == column))?;
        Some(Self { played, best, best_column })
    }

    /// How the move compares with the best.
    pub fn grade(self) -> Grade {
        match self.played.prospect() {
            _ if self.played >= self.best => Grade::Best,
            kept if kept == self.best.prospect() => Grade::Good,
            Prospect::Loss => Grade::Blunder,
            _ => Grade::Mistake,
        }
    }
}
