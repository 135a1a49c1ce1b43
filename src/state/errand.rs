//! What the worker has been asked, and the scores that it has sent.

use four_engine::{Column, ColumnScores, Position, Score};

use crate::search::{Question, Request};

/// Failures in a row before the player is told. The first is met with a silent restart.
const PATIENCE: u8 = 2;
const REMEMBERED_POSITIONS: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Errand {
    pending: Option<Request>,
    /// The pending request must be sent afresh, even if the same question is still wanted.
    stale: bool,
    last_id: u32,
    failures: u8,
}

impl Errand {
    /// The question that a reply with this id answers, unless the reply is late.
    pub fn question(&self, id: u32) -> Option<Question> {
        self.pending.as_ref().filter(|request| request.id == id).map(|request| request.question.clone())
    }

    pub fn is_pending(&self) -> bool {
        self.pending.is_some()
    }

    pub fn has_stalled(&self) -> bool {
        self.failures >= PATIENCE
    }

    pub fn fail(&mut self) {
        self.failures = self.failures.saturating_add(1);
        self.stale = true;
    }

    pub fn succeed(&mut self) {
        self.failures = 0;
    }

    /// Disowns whatever is under way, and gives a failed worker another chance.
    pub fn start_over(&mut self) {
        self.failures = 0;
        self.stale = true;
    }

    /// Makes `wanted` the pending question. Returns whether the worker must be told.
    pub fn pursue(&mut self, wanted: Option<Question>, seed: u32) -> bool {
        let wanted = wanted.filter(|_| !self.has_stalled());
        let same = wanted.as_ref() == self.pending.as_ref().map(|request| &request.question);
        let stale = std::mem::take(&mut self.stale) && wanted.is_some();
        if same && !stale {
            return false;
        }
        self.last_id = self.last_id.wrapping_add(1);
        self.pending = wanted.map(|question| Request { id: self.last_id, question, seed });
        true
    }

    pub fn request(&self) -> Option<Request> {
        self.pending.clone()
    }
}

/// The column scores of the positions looked at lately, so that going back is instant.
#[derive(Clone, Debug, Default)]
pub struct Analyses(Vec<(Position, ColumnScores)>);

impl Analyses {
    pub fn so_far(&self, position: Position) -> ColumnScores {
        self.0.iter().find(|known| known.0 == position).map_or([None; 7], |known| known.1)
    }

    pub fn complete(&self, position: Position) -> Option<ColumnScores> {
        let scores = self.so_far(position);
        position.children().all(|(column, _)| scores[column.index()].is_some()).then_some(scores)
    }

    pub fn learn(&mut self, position: Position, column: Column, score: Score) {
        let mut scores = self.so_far(position);
        scores[column.index()] = Some(score);
        self.0.retain(|known| known.0 != position);
        self.0.truncate(REMEMBERED_POSITIONS - 1);
        self.0.insert(0, (position, scores));
    }
}
