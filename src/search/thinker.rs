//! Works on the latest request a slice at a time, so that a new one is never kept waiting.

use four_engine::{Book, Budget, Column, MoveReview, Paused, Solver, seeded_rng};

use super::{Answer, Question, Reply, Request};

/// About 12 ms on a laptop, and under 100 ms on a slow phone.
pub(super) const SLICE: Budget = Budget::nodes(100_000);

#[derive(Default)]
pub struct Thinker {
    pub(super) solver: Solver,
    request: Option<Request>,
    /// How many columns or moves of the request have been dealt with.
    done: usize,
}

impl Thinker {
    pub fn new(solver: Solver) -> Self {
        Self { solver, request: None, done: 0 }
    }

    pub fn set_book(&mut self, book: Book) {
        self.solver.set_book(book);
    }

    /// Drops the old request, and keeps what was learned from it.
    pub fn ask(&mut self, request: Option<Request>) {
        self.request = request;
        self.done = 0;
    }

    pub fn is_busy(&self) -> bool {
        self.request.is_some()
    }

    /// Works for one slice. It says something every time that it has a request.
    pub fn think(&mut self) -> Vec<Reply> {
        let Some(request) = self.request.take() else { return Vec::new() };
        let mut replies = Vec::new();
        let mut say = |answer| replies.push(Reply { id: request.id, answer });
        if self.advance(&request, &mut say).is_err() {
            say(Answer::Working);
            self.request = Some(request);
        }
        replies
    }

    fn advance(&mut self, request: &Request, say: &mut dyn FnMut(Answer)) -> Result<(), Paused> {
        let (solver, budget) = (&mut self.solver, &mut { SLICE });
        match &request.question {
            Question::Move(game, level) => {
                if let Some(column) =
                    level.choose(game.position(), &mut seeded_rng(request.seed.into()), solver, budget)?
                {
                    say(Answer::Move(column));
                }
            }
            Question::Columns(game) => {
                for &column in &Column::CENTRE_FIRST[self.done..] {
                    if let Some(score) = solver.column_score(game.position(), column, budget)? {
                        say(Answer::Column(column, score));
                    }
                    self.done += 1;
                }
            }
            Question::Review(game) => {
                for (index, cell) in game.cells().iter().enumerate().rev().skip(self.done) {
                    if let Some(review) =
                        MoveReview::of(game.position_after(index), cell.column, solver, budget)?
                    {
                        say(Answer::Review(index, review));
                    }
                    self.done += 1;
                }
            }
        }
        Ok(())
    }
}
