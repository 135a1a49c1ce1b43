//! The conversation between the page and its worker, and the worker's side of it.

mod protocol;
mod thinker;

pub use self::protocol::{Answer, Question, Reply, Request};
pub use self::thinker::Thinker;
