//! Works on the latest job a slice at a time. Plain questions go to its [`Thinker`].

use four_engine::{Book, Column, Explanation, Paused};

use super::thinker::SLICE;
use super::{Answer, Finding, Job, Query, Request, Thinker, WorkerMessage};

#[derive(Default)]
pub(crate) struct Analyst {
    thinker: Thinker,
    job: Option<Job>,
    /// How many columns of the job have been dealt with.
    done: usize,
}

impl Analyst {
    #[cfg(test)]
    pub(crate) fn new(solver: four_engine::Solver) -> Self {
        Self { thinker: Thinker::new(solver), job: None, done: 0 }
    }

    pub(crate) fn set_book(&mut self, book: Book) {
        self.thinker.set_book(book);
    }

    pub(crate) fn ask(&mut self, job: Option<Job>) {
        let (request, job) = match job {
            Some(Job { id, seed, query: Query::Question(question) }) => {
                (Some(Request { id, seed, question }), None)
            }
            job => (None, job),
        };
        self.thinker.ask(request);
        (self.job, self.done) = (job, 0);
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.thinker.is_busy() || self.job.is_some()
    }

    /// Works for one slice. It says something every time that it has a job.
    pub(crate) fn think(&mut self) -> Vec<WorkerMessage> {
        let replies = self.thinker.think().into_iter();
        let mut messages: Vec<_> =
            replies.map(|reply| WorkerMessage::Finding(reply.id, Finding::Answer(reply.answer))).collect();
        if let Some(mut job) = self.job.take() {
            let mut say = |finding| messages.push(WorkerMessage::Finding(job.id, finding));
            if self.advance(&mut job.query, &mut say).is_err() {
                say(Finding::Answer(Answer::Working));
                self.job = Some(job);
            }
        }
        messages
    }

    fn advance(&mut self, query: &mut Query, say: &mut dyn FnMut(Finding)) -> Result<(), Paused> {
        let (solver, budget) = (&mut self.thinker.solver, &mut { SLICE });
        match query {
            Query::Question(_) => {}
            Query::Prospects(game) => {
                for &column in &Column::CENTRE_FIRST[self.done..] {
                    if let Some(prospect) = solver.column_prospect(game.position(), column, budget)? {
                        say(Finding::Prospect(column, prospect));
                    }
                    self.done += 1;
                }
            }
            Query::Explain(game, column) => {
                let (position, scores) = (game.position(), solver.column_scores(game.position(), budget)?);
                let explanation = match *column {
                    Some(column) => Explanation::of_move(position, column, &scores, solver, budget)?,
                    None => Explanation::of_best(position, &scores, solver, budget)?,
                };
                explanation.map(Finding::Explanation).into_iter().for_each(say);
            }
            Query::BestLine(game) => {
                while let Some(column) = solver.best_move(game.position(), budget)?
                    && game.play(column).is_ok()
                {}
                say(Finding::Line(game.clone()));
            }
        }
        Ok(())
    }
}
