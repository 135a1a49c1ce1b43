//! The page sends the worker a `Job`, or nothing to let it rest, and the worker answers with these messages.
//!
//! Both go as the plain objects that serde makes of them. The job `{ id: 7, seed: 99, query: { move: ["4453",
//! { Level: "classic" }] } }` might get the answer `{ finding: [7, { move: "4" }] }`.

use serde::{Deserialize, Serialize};

use crate::model::game::query::Finding;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WorkerMessage {
    /// The worker sends this first. Anything sent to the worker earlier could be lost.
    Ready,
    /// Whether the latest try at fetching the opening book succeeded.
    Book(bool),
    /// A finding for the job with this id.
    Finding(u32, Finding),
}
