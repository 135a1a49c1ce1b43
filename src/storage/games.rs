//! Each open game has a key of its own.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::backend::{Area, Blocked, Storage};
use super::format::{StorageError, Versioned};
use super::keys::{CURRENT, DAMAGED, OLD_GAMES, OPEN_GAMES, TextValue, UPGRADED};
use super::older::first_version::Table;
use super::values::Values;
use crate::model::game::open_game::OpenGame;
use crate::model::game::round::Round;
use crate::model::id::id_of_text;
use crate::model::people::profile::Profile;

/// The games as this tab last read or wrote them, to tell what another tab has changed.
#[derive(Default)]
pub(super) struct StoredGames {
    seen: HashMap<u64, OpenGame>,
    seen_old_games: Option<Table>,
    /// The hashes of the version 1 rounds, to be written under [`UPGRADED`] once the converted games are stored.
    upgraded: Option<String>,
}

impl StoredGames {
    /// Whether the current game and every unsaved game are still stored as this tab last saw them.
    pub(super) fn are_unchanged(&self, storage: &impl Storage, profile: &Profile) -> Result<bool, Blocked> {
        let others = profile.games.unsaved().iter().copied().filter(|&id| Some(id) != profile.current);
        for id in profile.current.into_iter().chain(others) {
            let stored = OPEN_GAMES.format.read(storage, Area::Device, &OPEN_GAMES.with_id(id))?.valid();
            if stored.as_ref() != self.seen.get(&id) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn read(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
        keys: &[String],
    ) -> Result<(), Blocked> {
        let stored: IndexSet<u64> =
            keys.iter().filter_map(|key| key.strip_prefix(OPEN_GAMES.name)?.parse().ok()).collect();
        for &id in &stored {
            match values.read(&OPEN_GAMES.with_id(id), &OPEN_GAMES.format)?.valid() {
                Some(game) if self.seen.get(&id) == Some(&game) => {}
                Some(game) => {
                    self.seen.insert(id, game.clone());
                    profile.receive(OpenGame { id, ..game });
                }
                None => drop(self.seen.remove(&id)),
            }
        }
        let is_gone = |id: &u64| !stored.contains(id) && !profile.games.unsaved().contains(id);
        let gone: Vec<u64> = profile.games.iter().map(|game| game.id).filter(is_gone).collect();
        for id in gone {
            match profile.current_game().filter(|game| game.id == id).cloned() {
                Some(game) if !game.is_unfinished() => {}
                Some(game) if !self.was_deleted(id, keys) => profile.keep(game),
                Some(_) => {
                    profile.games.remove(id);
                    values.report_again(StorageError::DeletedGame);
                }
                None => drop(profile.games.remove(id)),
            }
        }
        self.seen.retain(|id, _| stored.contains(id));
        self.upgrade(values, profile)
    }

    /// Whether a game's key is gone because the player deleted the game, and not because storage was wiped or damaged.
    fn was_deleted(&self, id: u64, keys: &[String]) -> bool {
        self.seen.get(&id).is_some_and(OpenGame::is_unfinished)
            && keys.iter().any(|key| key == CURRENT.name)
            && !keys.contains(&(OPEN_GAMES.with_id(id) + DAMAGED))
    }

    /// Converts version 1's games. Their key stays, since a tab of that release may still be using it.
    fn upgrade(&mut self, values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
        let taken = values.text(&UPGRADED)?.unwrap_or_default();
        let table = values.get(&OLD_GAMES)?;
        if table == self.seen_old_games {
            return Ok(());
        }
        self.seen_old_games = table.clone();
        let Some(Table { current, parked }) = table else { return Ok(()) };

        let mut hashes = String::new();
        let mut on_the_board = None;
        for (round, place) in parked.into_iter().chain(current.clone()).zip(1..) {
            let hash = hash_of(&round);
            hashes += &format!(" {hash}");
            let game = OpenGame { recency: place, ..OpenGame::upgraded(round, hash) };
            if !taken.contains(&hash.to_string()) {
                on_the_board = Some(game.id);
                if let Some(game) = profile.news_of(game) {
                    profile.keep(game);
                }
            }
        }
        if let Some(id) =
            on_the_board.filter(|_| current.is_some() && taken.is_empty() && profile.current.is_none())
        {
            profile.show(id);
        }
        self.upgraded = (hashes != taken).then_some(hashes);
        Ok(())
    }

    pub(super) fn write(
        &mut self,
        values: &mut Values<impl Storage>,
        profile: &mut Profile,
        has_saved_results: bool,
    ) -> Result<(), Blocked> {
        let mut outcome = Ok(());
        for id in std::mem::take(profile.games.unsaved_mut()) {
            let game = profile.game(id);
            let must_wait = !has_saved_results && game.is_none_or(|game| game.result.is_some());
            if must_wait || self.write_game(values, id, game).is_err() {
                profile.games.unsaved_mut().insert(id);
                outcome = Err(Blocked);
            }
        }
        if let Some(id) =
            profile.current.filter(|id| profile.unsaved.current && !profile.games.unsaved().contains(id))
        {
            values.set_for_tab_and_device(&CURRENT, id.to_string())?;
            profile.unsaved.current = false;
        }
        outcome?;
        if let Some(hashes) = self.upgraded.clone() {
            values.set_text(&UPGRADED, hashes)?;
            self.upgraded = None;
        }
        Ok(())
    }

    /// Stores imported games, and then calls `then` to store the rest of the import. If either fails, the earlier games
    /// are put back.
    pub(super) fn add<S: Storage>(
        &mut self,
        values: &mut Values<S>,
        games: &[OpenGame],
        then: impl FnOnce(&mut Values<S>) -> Result<(), Blocked>,
    ) -> Result<(), Blocked> {
        let mut replaced = Vec::new();
        let outcome = games.iter().try_for_each(|game| {
            replaced.push((game.id, self.seen.get(&game.id).cloned()));
            self.write_game(values, game.id, Some(game))
        });
        outcome.and_then(|()| then(values)).inspect_err(|Blocked| {
            for (id, game) in replaced.into_iter().rev() {
                // If the rollback fails, a valid imported game remains, which does no harm.
                let _ = self.write_game(values, id, game.as_ref());
            }
        })
    }

    fn write_game(
        &mut self,
        values: &mut Values<impl Storage>,
        id: u64,
        game: Option<&OpenGame>,
    ) -> Result<(), Blocked> {
        if values.write(&OPEN_GAMES.with_id(id), &OPEN_GAMES.format, game)? {
            self.seen.remove(&id);
            self.seen.extend(game.map(|game| (id, game.clone())));
        }
        Ok(())
    }
}

/// Puts the game that this tab, or else any tab, last played on the board.
pub(super) fn resume_game(values: &mut Values<impl Storage>, profile: &mut Profile) -> Result<(), Blocked> {
    if profile.current.is_none() {
        let (area, id) = values.of_tab_or_device(&CURRENT)?.unwrap_or((Area::Device, String::new()));
        let named = id.parse().ok().filter(|&id| profile.game(id).is_some());
        let other = profile.game_to_return_to().filter(|_| area == Area::Device);
        profile.current = named.or(other.map(|game| game.id));
        if let Some(id) = profile.current {
            values.set_for_tab(&CURRENT, &TextValue { value: id.to_string() });
        }
    }
    Ok(())
}

/// Devices hold the hashes that `89f14d3` made, so this must remain the hash of a game's version 2 text.
fn hash_of(round: &Round) -> u64 {
    let game = OpenGame::upgraded(round.clone(), 0);
    id_of_text(&serde_json::to_string(&Versioned { version: 2, value: &game }).unwrap_or_default())
}
