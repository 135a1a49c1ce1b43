//! Studies with changes that have not been saved.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::model::work_store::{Recency, WorkStore};

pub(crate) const MAX_DRAFTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// The study in the text form that `OpenStudy::draft` writes.
    pub study: String,
    recency: u32,
}

impl Recency for Draft {
    fn recency(&self) -> u32 {
        self.recency
    }

    fn with_recency(self, recency: u32) -> Self {
        Self { recency, ..self }
    }
}

/// The drafts, by the id of the document that each belongs to.
pub(crate) type Drafts = WorkStore<u64, Draft>;

impl Drafts {
    pub(crate) fn study(&self, id: u64) -> Option<&str> {
        self.get(&id).map(|draft| draft.study.as_str())
    }

    pub(crate) fn latest_first(&self) -> Vec<(u64, &str)> {
        let mut drafts: Vec<_> = self.iter().collect();
        drafts.sort_by_key(|(_, draft)| Reverse(draft.recency));
        drafts.into_iter().map(|(&id, draft)| (id, draft.study.as_str())).collect()
    }

    pub(crate) fn keep_study(&mut self, id: u64, study: String) {
        self.keep_as_latest(id, Draft { study, recency: 0 });
        if let Some(oldest) = self.oldest_beyond(MAX_DRAFTS, |_| true) {
            self.forget(&oldest);
        }
    }
}
