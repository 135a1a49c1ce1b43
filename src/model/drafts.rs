//! Studies with changes that have not been saved. Each is kept on its own, as an open game is.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};

pub(crate) const MAX_DRAFTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Draft {
    /// As `OpenStudy::draft` writes it.
    pub study: String,
    /// Greater for one that was changed more lately.
    pub recency: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Drafts {
    pub by_id: IndexMap<u64, Draft>,
    /// Ids of those that have changed or gone.
    pub unsaved: IndexSet<u64>,
}

impl Drafts {
    pub(crate) fn get(&self, id: u64) -> Option<&str> {
        self.by_id.get(&id).map(|draft| draft.study.as_str())
    }

    pub(crate) fn latest_first(&self) -> Vec<(u64, &str)> {
        let mut drafts: Vec<_> = self.by_id.iter().collect();
        drafts.sort_by_key(|(_, draft)| Reverse(draft.recency));
        drafts.into_iter().map(|(&id, draft)| (id, draft.study.as_str())).collect()
    }

    pub(crate) fn keep(&mut self, id: u64, study: String) {
        let recency = self.by_id.values().map(|draft| draft.recency).max().unwrap_or(0).saturating_add(1);
        self.by_id.insert(id, Draft { study, recency });
        self.unsaved.insert(id);
        if self.by_id.len() > MAX_DRAFTS
            && let Some((&oldest, _)) = self.by_id.iter().min_by_key(|(_, draft)| draft.recency)
        {
            self.forget(oldest);
        }
    }

    pub(crate) fn forget(&mut self, id: u64) {
        if self.by_id.swap_remove(&id).is_some() {
            self.unsaved.insert(id);
        }
    }
}
