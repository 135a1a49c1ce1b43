//! The games that a board can return to, in order, so that a move costs the same however many there are.

use std::collections::{BTreeSet, HashMap};

use indexmap::IndexMap;

use super::facts::game_result::{GameResult, Origin};
use super::open_game::OpenGame;

/// The player's own games are the greatest and a friend's the least, and then the latest.
type Precedence = (u8, u32, u64);

#[derive(Clone, Debug, Default)]
pub(crate) struct OpenGames {
    by_id: HashMap<u64, OpenGame>,
    unfinished: BTreeSet<Precedence>,
    /// The recency of each of the others, which are few, by its id.
    spent: IndexMap<u64, u32>,
    latest: u32,
}

impl OpenGames {
    pub(crate) fn get(&self, id: u64) -> Option<&OpenGame> {
        self.by_id.get(&id)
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
        self.latest.saturating_add(1)
    }

    pub(crate) fn insert(&mut self, game: OpenGame) {
        self.remove(game.id);
        if game.is_unfinished() {
            self.unfinished.insert(precedence(&game));
        } else {
            self.spent.insert(game.id, game.recency);
        }
        self.latest = self.latest.max(game.recency);
        self.by_id.insert(game.id, game);
    }

    pub(crate) fn remove(&mut self, id: u64) -> Option<OpenGame> {
        let game = self.by_id.remove(&id)?;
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

/// Those of `games` that one of `results` has ended, as they ended. A result can get here without the game's
/// last moves: from another device, or when storage took the one and refused the other.
pub(crate) fn ended_by<'a>(
    games: impl Iterator<Item = &'a OpenGame>,
    results: impl Iterator<Item = (u64, &'a GameResult)>,
) -> Vec<OpenGame> {
    let mut by_moves: HashMap<u128, Vec<&OpenGame>> = HashMap::new();
    for game in games.filter(|game| game.result.is_none()) {
        by_moves.entry(game.moves().0).or_default().push(game);
    }
    let mut ended = Vec::new();
    for (id, GameResult { moves, .. }) in results.filter(|_| !by_moves.is_empty()) {
        let mut begun_alike =
            (0..moves.len()).filter_map(|length| by_moves.get(&moves.prefix(length).0)).flatten();
        if let Some(&game) = begun_alike.find(|game| moves.id_with(game.id) == id)
            && let Some(moves) = moves.game()
        {
            let mut game = game.clone();
            game.finish_as(id, moves);
            ended.push(game);
        }
    }
    ended
}
