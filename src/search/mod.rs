//! The conversation between the page and its worker, and the worker's side of it.

mod analyst;
mod job;
mod protocol;
mod thinker;

pub(crate) use self::analyst::Analyst;
pub(crate) use self::job::{Finding, Job, Query, WorkerMessage};
pub use self::protocol::{Answer, Question, Reply, Request};
pub use self::thinker::Thinker;
