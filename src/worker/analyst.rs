//! Works on the latest job a slice at a time, so that a new one is never kept waiting.

use four_engine::{
    Book, Budget, Column, Explanation, MoveReview, Paused, Solver, TrapSearch, chance_to_improve, seeded_rng,
};

use super::protocol::WorkerMessage;
use crate::model::game::query::{Finding, Job, Query};

/// A slice takes about 12 ms on a laptop, and under 100 ms on a slow phone.
const SLICE: Budget = Budget::nodes(100_000);

#[derive(Default)]
pub(crate) struct Analyst {
    solver: Solver,
    job: Option<Job>,
    /// How many columns or moves of the job have been dealt with.
    done: usize,
    trap_search: Option<TrapSearch>,
}

impl Analyst {
    #[cfg(test)]
    pub(crate) fn new(solver: Solver) -> Self {
        Self { solver, job: None, done: 0, trap_search: None }
    }

    pub(crate) fn set_book(&mut self, book: Book) {
        self.solver.set_book(book);
    }

    /// Replaces the job. The solver keeps what it learned from the old one.
    pub(crate) fn ask(&mut self, job: Option<Job>) {
        (self.job, self.done, self.trap_search) = (job, 0, None);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Works for one slice. If there is a job, it reports findings or that it is still working.
    pub(crate) fn think(&mut self) -> Vec<WorkerMessage> {
        let Some(mut job) = self.job.take() else { return Vec::new() };
        let (id, mut messages) = (job.id, Vec::new());
        let mut say = |finding| messages.push(WorkerMessage::Finding(id, finding));
        if self.advance(&mut job, &mut say).is_err() {
            say(Finding::Working);
            self.job = Some(job);
        }
        messages
    }

    fn advance(&mut self, job: &mut Job, say: &mut impl FnMut(Finding)) -> Result<(), Paused> {
        let (solver, budget) = (&mut self.solver, &mut { SLICE });
        match &mut job.query {
            Query::Move(game, player) => {
                let rng = &mut seeded_rng(job.seed.into());
                if let Some(column) = player.choose(game, rng, solver, budget)? {
                    say(Finding::Move(column));
                }
            }
            Query::Scores(game) => {
                for &column in &Column::CENTRE_FIRST[self.done..] {
                    if let Some(score) = solver.column_score(game.position(), column, budget)? {
                        say(Finding::Score(column, score));
                    }
                    self.done += 1;
                }
            }
            Query::Prospects(game) => {
                for &column in &Column::CENTRE_FIRST[self.done..] {
                    if let Some(prospect) = solver.column_prospect(game.position(), column, budget)? {
                        say(Finding::Prospect(column, prospect));
                    }
                    self.done += 1;
                }
            }
            Query::Explain(game, column) => {
                let (position, mut scores) =
                    (game.position(), solver.column_scores(game.position(), budget)?);
                let explanation = match *column {
                    Some(column) => Explanation::of_move(position, column, &scores, solver, budget)?,
                    None => Explanation::of_best(position, &scores, solver, budget)?,
                };
                if let Some(asked) = *column {
                    // With only this column's score left, a proof by cases cannot start with another move.
                    scores = Column::ALL.map(|column| scores[column.index()].filter(|_| column == asked));
                }
                if let Some(explanation) = explanation {
                    say(Finding::Explanation(explanation.or_by_cases(position, &scores)));
                }
            }
            Query::BestLine(game) => {
                while let Some(column) = solver.best_move(game.position(), budget)?
                    && game.play(column).is_ok()
                {}
                say(Finding::Line(game.clone()));
            }
            Query::Improvement(game, player) => {
                let mut before = game.clone();
                if let Some(played) = before.undo() {
                    let chance = chance_to_improve(&before, played.column, *player, solver, budget)?;
                    say(Finding::Improvement((100.0 * chance).round() as u8));
                }
            }
            Query::Trap(game, opponent) => {
                let search = self.trap_search.get_or_insert_with(|| TrapSearch::new(game.clone(), *opponent));
                say(Finding::Trap(search.run(solver, budget)?));
            }
            Query::Habits(game, player) => {
                say(Finding::Habits(
                    player.chances(game, solver, budget)?.map(|chance| (100.0 * chance).round() as u8),
                ));
            }
            Query::Review(game) => {
                for (index, cell) in game.cells().iter().enumerate().rev().skip(self.done) {
                    let before = game.position_after(index);
                    if let Some(review) = MoveReview::of(before, cell.column, solver, budget)? {
                        say(Finding::Review(index, review));
                    }
                    self.done += 1;
                }
            }
        }
        Ok(())
    }
}
