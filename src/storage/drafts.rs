//! Each draft of a study has a key of its own.

use indexmap::IndexMap;

use super::backend::{Blocked, Storage};
use super::keys::DRAFTS;
use super::values::Values;
use crate::model::id::id_of_text;
use crate::model::people::drafts::{Draft, Drafts};

/// The drafts as this tab last read or wrote them, to tell what another tab has changed.
#[derive(Default)]
pub(super) struct StoredDrafts(IndexMap<u64, Draft>);

impl StoredDrafts {
    pub(super) fn read(
        &mut self,
        values: &mut Values<impl Storage>,
        drafts: &mut Drafts,
        keys: &[String],
    ) -> Result<(), Blocked> {
        let stored = values.read_family(&DRAFTS, keys)?;
        drafts.follow_storage(&stored);
        for (id, draft) in &stored {
            if drafts.unsaved.contains(id) && self.0.get(id) != Some(draft) {
                // Both tabs have changed this draft, and this tab is about to overwrite it. The other tab's version is
                // kept under a new key.
                drafts.keep_study(id_of_text(&draft.study), draft.study.clone());
            }
        }
        self.0 = stored;
        Ok(())
    }

    pub(super) fn write(
        &mut self,
        values: &mut Values<impl Storage>,
        drafts: &mut Drafts,
    ) -> Result<(), Blocked> {
        // New keys are written first, so a draft that has moved is stored before its old key is overwritten.
        let (stored, new): (Vec<u64>, Vec<u64>) =
            drafts.unsaved.iter().partition(|&id| self.0.contains_key(id));
        for id in [new, stored].concat() {
            let draft = drafts.get(&id);
            values.write(&DRAFTS.with_id(id), &DRAFTS.format, draft)?;
            self.0.swap_remove(&id);
            self.0.extend(draft.map(|draft| (id, draft.clone())));
            drafts.unsaved.swap_remove(&id);
        }
        Ok(())
    }
}
