//! Each draft of a study has a key of its own.

use indexmap::IndexMap;

use super::backend::{Blocked, Storage};
use super::keys::DRAFTS;
use super::values::Values;
use crate::model::drafts::{Draft, Drafts};
use crate::model::id::id_of_text;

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
        let mut stored = IndexMap::new();
        for id in keys.iter().filter_map(|key| key.strip_prefix(DRAFTS.name)?.parse().ok()) {
            stored.extend(values.read(&DRAFTS.with_id(id), &DRAFTS.format)?.sound().map(|draft| (id, draft)));
        }
        drafts.by_id.retain(|id, _| drafts.unsaved.contains(id));
        for (&id, draft) in &stored {
            if !drafts.unsaved.contains(&id) {
                drafts.by_id.insert(id, draft.clone());
            } else if self.0.get(&id) != Some(draft) {
                // Both tabs have changed it, and this one's is about to take the key.
                drafts.keep(id_of_text(&draft.study), draft.study.clone());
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
        // A draft that has moved to another key is there before its old key is written over.
        let (stored, new): (Vec<u64>, Vec<u64>) =
            drafts.unsaved.iter().partition(|&id| self.0.contains_key(id));
        for id in [new, stored].concat() {
            let draft = drafts.by_id.get(&id);
            values.write(&DRAFTS.with_id(id), &DRAFTS.format, draft)?;
            self.0.swap_remove(&id);
            self.0.extend(draft.map(|draft| (id, draft.clone())));
            drafts.unsaved.swap_remove(&id);
        }
        Ok(())
    }
}
