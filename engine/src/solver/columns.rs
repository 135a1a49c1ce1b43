//! The solver's answers about moves, which come from those about the positions after them.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Solver;
use super::table::Bounds;
use crate::score::win_with_disc;
use crate::{Budget, Column, ColumnScores, Paused, Position, Prospect, Score};

impl Solver {
    /// The exact score of playing one column; `None` if that is not a legal move.
    pub fn column_score(
        &mut self,
        position: Position,
        column: Column,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Paused> {
        let Some(child) = self.child(position, column) else { return Ok(None) };
        Ok(Some(-self.score(child, budget)?))
    }

    /// Whether playing one column wins, draws or loses; `None` if that is not a legal move. It is
    /// cheaper than [`Solver::column_score`], which goes on from what this has proved.
    pub fn column_prospect(
        &mut self,
        position: Position,
        column: Column,
        budget: &mut Budget,
    ) -> Result<Option<Prospect>, Paused> {
        let Some(child) = self.child(position, column) else { return Ok(None) };
        // Testing for the likelier end first often spares the other test.
        let prospect = if self.last_column_won && !self.reaches(child, 0, budget)? {
            Prospect::Win
        } else if self.reaches(child, 1, budget)? {
            Prospect::Loss
        } else if self.reaches(child, 0, budget)? {
            Prospect::Draw
        } else {
            Prospect::Win
        };
        self.last_column_won = prospect == Prospect::Win;
        Ok(Some(prospect))
    }

    /// The exact score of playing one column, if either side then wins within so many of its own
    /// moves, the one played included. The fewer they are, the shorter the search.
    pub(crate) fn column_score_within(
        &mut self,
        position: Position,
        column: Column,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Option<Score>, Paused> {
        let Some(child) = self.child(position, column) else { return Ok(None) };
        let own_last_disc = position.disc_count() as i32 + 2 * i32::from(moves) - 1;
        let is_decided = self.wins_within(child, moves, budget)?
            || !self.reaches(child, 1 - win_with_disc(own_last_disc).max(1), budget)?;
        Ok(if is_decided { Some(-self.score(child, budget)?) } else { None })
    }

    /// The position after a legal move. It also records that the move scores no more than `position` does.
    fn child(&mut self, position: Position, column: Column) -> Option<Position> {
        let child = position.play(column).ok()?;
        let known = self.known(child);
        let low = known.low.max(-self.known(position).high);
        self.remember(child, Bounds { low, ..known });
        Some(child)
    }

    /// The exact score of playing each column.
    pub fn column_scores(&mut self, position: Position, budget: &mut Budget) -> Result<ColumnScores, Paused> {
        let mut scores = [None; 7];
        for column in Column::CENTRE_FIRST {
            scores[column.index()] = self.column_score(position, column, budget)?;
        }
        Ok(scores)
    }

    /// A move with the best score, the most central of equals; `None` once the game is over.
    pub fn best_move(&mut self, position: Position, budget: &mut Budget) -> Result<Option<Column>, Paused> {
        self.first_best(position, Column::CENTRE_FIRST, budget)
    }

    /// [`Solver::best_move`] for each side in turn, to the end of the game.
    pub fn best_line(&mut self, mut position: Position, budget: &mut Budget) -> Result<Vec<Column>, Paused> {
        let mut line = Vec::new();
        let mut score = self.score(position, budget)?;
        while let Some(column) = self.best_move(position, budget)?
            && let Ok(child) = position.play(column)
        {
            line.push(column);
            (position, score) = (child, -score);
            self.learn_score(position, score);
        }
        Ok(line)
    }

    /// A move with the best score, each of them as likely as another.
    pub(crate) fn random_best_move(
        &mut self,
        position: Position,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        let mut columns = Column::ALL;
        columns.shuffle(rng);
        self.first_best(position, columns, budget)
    }

    fn first_best(
        &mut self,
        position: Position,
        columns: [Column; 7],
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        let best = i32::from(self.score(position, budget)?.value());
        for column in columns {
            if let Ok(child) = position.play(column)
                && !self.reaches(child, 1 - best, budget)?
            {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }
}
