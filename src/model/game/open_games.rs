//! The open games, indexed in order so that the cost of a move does not grow with their number.

use std::collections::BTreeSet;

use indexmap::{IndexMap, IndexSet};

use super::open_game::OpenGame;
use super::origin::Origin;
use crate::model::work_store::WorkStore;

/// A sort key of origin, recency and id. The player's own games rank highest, and shared ones lowest.
type Precedence = (u8, u32, u64);

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenGames {
    store: WorkStore<u64, OpenGame>,
    unfinished: BTreeSet<Precedence>,
    /// The recency of each finished or untouched game, by id. Only a few are kept.
    spent: IndexMap<u64, u32>,
}

impl OpenGames {
    pub(crate) fn get(&self, id: u64) -> Option<&OpenGame> {
        self.store.get(&id)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &OpenGame> {
        self.unfinished().chain(self.spent.keys().filter_map(|&id| self.get(id)))
    }

    /// The player's own games come first, and within each origin the latest comes first.
    pub(crate) fn unfinished(&self) -> impl Iterator<Item = &OpenGame> {
        self.unfinished.iter().rev().filter_map(|game| self.get(game.2))
    }

    /// The game that follows `game` in [`Self::unfinished`].
    pub(crate) fn after(&self, game: &OpenGame) -> Option<&OpenGame> {
        self.get(self.unfinished.range(..precedence(game)).next_back()?.2)
    }

    /// The id of the oldest finished or untouched game, if there are more than `kept` of them.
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

    /// The ids of the games that this tab has changed or removed since the last save.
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
