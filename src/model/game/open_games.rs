//! The games that a board can return to, in order, so that a move costs the same however many there are.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};

use super::open_game::OpenGame;
use super::origin::Origin;
use crate::model::work_store::WorkStore;

/// The player's own games are the greatest and a friend's the least, and then the latest.
type Precedence = (u8, u32, u64);

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenGames {
    store: WorkStore<u64, OpenGame>,
    unfinished: BTreeSet<Precedence>,
    /// The recency of each of the others, which are few, by its id.
    spent: IndexMap<u64, u32>,
}

impl OpenGames {
    pub(crate) fn get(&self, id: u64) -> Option<&OpenGame> {
        self.store.get(&id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &OpenGame> {
        self.unfinished().chain(self.spent.keys().filter_map(|&id| self.get(id)))
    }

    /// The player's own first, and the latest first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &OpenGame> {
        self.unfinished.iter().rev().filter_map(|game| self.get(game.2))
    }

    /// The one that follows `game` among [`Self::unfinished`].
    pub(crate) fn after(&self, game: &OpenGame) -> Option<&OpenGame> {
        self.get(self.unfinished.range(..precedence(game)).next_back()?.2)
    }

    /// The oldest of the games that are not unfinished, if there are more than `kept`.
    pub(crate) fn oldest_spent_beyond(&self, kept: usize) -> Option<u64> {
        self.spent
            .iter()
            .min_by_key(|spent| spent.1)
            .filter(|_| self.spent.len() > kept)
            .map(|spent| *spent.0)
    }

    pub(crate) fn next_recency(&self) -> u32 {
        self.store.next_recency()
    }

    /// The ids of the games that this tab has changed or removed, and storage has yet to follow.
    pub(crate) fn unsaved(&self) -> &IndexSet<u64> {
        &self.store.unsaved
    }

    pub(crate) fn unsaved_mut(&mut self) -> &mut IndexSet<u64> {
        &mut self.store.unsaved
    }

    pub(crate) fn insert(&mut self, game: OpenGame) {
        self.remove(game.id);
        if game.is_unfinished() {
            self.unfinished.insert(precedence(&game));
        } else {
            self.spent.insert(game.id, game.recency);
        }
        self.store.insert(game.id, game);
    }

    pub(crate) fn remove(&mut self, id: u64) -> Option<OpenGame> {
        let game = self.store.remove(&id)?;
        self.unfinished.remove(&precedence(&game));
        self.spent.swap_remove(&id);
        Some(game)
    }
}

fn precedence(game: &OpenGame) -> Precedence {
    let rank = match game.origin {
        Origin::Own => 2,
        Origin::Practice => 1,
        Origin::Shared => 0,
    };
    (rank, game.recency, game.id)
}
