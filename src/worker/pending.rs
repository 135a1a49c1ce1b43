//! The one question that the worker is working on.

use crate::model::game::query::Query;

/// The player is told after this many failures in a row. The first failure only restarts the worker.
const PATIENCE: u8 = 2;

#[derive(Clone, Debug, Default)]
pub(crate) struct PendingRequest {
    question: Option<Query>,
    id: u32,
    /// The question must be sent again, even if it has not changed.
    is_stale: bool,
    failures: u8,
}

impl PendingRequest {
    pub(crate) fn current(&self) -> Option<(u32, Query)> {
        Some((self.id, self.question.clone()?))
    }

    /// The question that a reply with this id answers, unless the reply is late.
    pub(crate) fn question(&self, id: u32) -> Option<Query> {
        self.question.clone().filter(|_| id == self.id)
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.question.is_some()
    }

    pub(crate) fn has_stalled(&self) -> bool {
        self.failures >= PATIENCE
    }

    pub(crate) fn fail(&mut self) {
        self.failures = self.failures.saturating_add(1);
        self.is_stale = true;
    }

    pub(crate) fn succeed(&mut self) {
        self.failures = 0;
    }

    /// Ignores replies to what was asked so far, and gives a failed worker another chance.
    pub(crate) fn start_over(&mut self) {
        self.failures = 0;
        self.is_stale = true;
    }

    /// Makes `wanted` the pending question. Returns whether the worker must be told.
    pub(crate) fn replace(&mut self, wanted: Option<Query>) -> bool {
        let wanted = wanted.filter(|_| !self.has_stalled());
        let must_resend = std::mem::take(&mut self.is_stale) && wanted.is_some();
        if wanted == self.question && !must_resend {
            return false;
        }
        (self.id, self.question) = (self.id.wrapping_add(1), wanted);
        true
    }
}
