//! The one way to keep what a player is in the middle of: open games, drafts of studies and each screen's work.
//!
//! Each item has a key of its own in storage, so tabs that work on different items never write over each other.

use std::borrow::Borrow;
use std::hash::Hash;

use indexmap::{IndexMap, IndexSet};

/// An item's recency is greater the later it was changed. It is a count, since the clock may be wrong.
pub(crate) trait Recency {
    fn recency(&self) -> u32;

    fn with_recency(self, recency: u32) -> Self;
}

#[derive(Clone, Debug)]
pub(crate) struct WorkStore<K, T> {
    items: IndexMap<K, T>,
    /// The keys of the items that this tab has changed or removed since the last save.
    pub unsaved: IndexSet<K>,
    /// The greatest recency so far.
    latest: u32,
}

impl<K, T> Default for WorkStore<K, T> {
    fn default() -> Self {
        Self { items: IndexMap::new(), unsaved: IndexSet::new(), latest: 0 }
    }
}

impl<K: Clone + Eq + Hash, T: Recency> WorkStore<K, T> {
    pub(crate) fn get<Q: Eq + Hash + ?Sized>(&self, key: &Q) -> Option<&T>
    where
        K: Borrow<Q>,
    {
        self.items.get(key)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&K, &T)> + Clone {
        self.items.iter()
    }

    pub(crate) fn next_recency(&self) -> u32 {
        self.latest.saturating_add(1)
    }

    /// Keeps an item that the player has just worked on.
    pub(crate) fn keep_as_latest(&mut self, key: K, item: T) {
        self.unsaved.insert(key.clone());
        self.insert(key, item.with_recency(self.next_recency()));
    }

    pub(crate) fn forget(&mut self, key: &K) {
        if self.remove(key).is_some() {
            self.unsaved.insert(key.clone());
        }
    }

    /// The oldest of the items that `is_limited` picks, if there are more than `limit`.
    pub(crate) fn oldest_beyond(&self, limit: usize, is_limited: impl Fn(&K) -> bool) -> Option<K> {
        let limited = self.iter().filter(|(key, _)| is_limited(key));
        let oldest = limited.clone().min_by_key(|(_, item)| item.recency())?;
        (limited.count() > limit).then(|| oldest.0.clone())
    }

    /// Replaces the items with those in storage, except for this tab's unsaved changes.
    pub(crate) fn follow_storage(&mut self, stored: &IndexMap<K, T>)
    where
        T: Clone,
    {
        self.items.retain(|key, _| self.unsaved.contains(key));
        for (key, item) in stored {
            if !self.unsaved.contains(key) {
                self.insert(key.clone(), item.clone());
            }
        }
    }

    /// Inserts an item without marking it as unsaved.
    pub(crate) fn insert(&mut self, key: K, item: T) {
        self.latest = self.latest.max(item.recency());
        self.items.insert(key, item);
    }

    /// Removes an item without marking it as unsaved.
    pub(crate) fn remove(&mut self, key: &K) -> Option<T> {
        self.items.swap_remove(key)
    }
}
