//! The worker's side of a session's conversation.

use four_engine::{Book, Solver};

use super::protocol::{Reply, Request};
use crate::worker::analyst::Analyst;

/// Works on the latest request a slice at a time, so that a new one is never kept waiting.
#[derive(Default)]
pub struct Thinker(Analyst);

impl Thinker {
    pub fn new(solver: Solver) -> Self {
        Self(Analyst::new(solver))
    }

    pub fn set_book(&mut self, book: Book) {
        self.0.set_book(book);
    }

    /// Drops the old request, and keeps what was learned from it.
    pub fn ask(&mut self, request: Option<Request>) {
        self.0.ask(request.as_ref().map(Request::job));
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_busy()
    }

    /// Works for one slice. It says something every time that it has a request.
    pub fn think(&mut self) -> Vec<Reply> {
        self.0.think().into_iter().filter_map(Reply::of_message).collect()
    }
}
