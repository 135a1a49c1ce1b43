//! Each open game has a key of its own.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::backend::{Area, Blocked, Storage};
use super::format::StorageError;
use super::keys::{CURRENT, OPEN_GAMES, TextValue};
use super::older::open_game::AnyOpenGame;
use super::values::Values;
use crate::model::game::open_game::OpenGame;
use crate::model::people::game_copies::{finished, is_deleted};
use crate::model::people::profile::Profile;

/// The games as this tab last read or wrote them, to tell what another tab has changed.
#[derive(Default)]
pub(super) struct StoredGames {
    seen: HashMap<u64, OpenGame>,
}

impl StoredGames {
    /// Whether the current game and every unsaved game are still stored as this tab last saw them.
    pub(super) fn are_unchanged(&self, storage: &impl Storage, profile: &Profile) -> Result<bool, Blocked> {
        let others = profile.games.unsaved().iter().copied().filter(|&id| Some(id) != profile.current);
        for id in profile.current.into_iter().chain(others) {
            let stored = OPEN_GAMES.format.read(storage, Area::Device, &OPEN_GAMES.with_id(id))?.valid();
            if stored.map(|stored| stored.0).as_ref() != self.seen.get(&id) {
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
                Some(AnyOpenGame(game)) if self.seen.get(&id) == Some(&game) => {}
                Some(AnyOpenGame(game)) => {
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
                // Storage was wiped or damaged, unless the facts say that the game was deleted.
                Some(game) => profile.keep(game),
                None => drop(profile.games.remove(id)),
            }
        }
        self.seen.retain(|id, _| stored.contains(id));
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
            let must_wait = !has_saved_results && game.is_none_or(|game| game.has_ended);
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
        outcome
    }

    /// Stores a game, or removes it for `None`.
    pub(super) fn write_game(
        &mut self,
        values: &mut Values<impl Storage>,
        id: u64,
        game: Option<&OpenGame>,
    ) -> Result<(), Blocked> {
        if values.write(
            &OPEN_GAMES.with_id(id),
            &OPEN_GAMES.format,
            game.cloned().map(AnyOpenGame).as_ref(),
        )? {
            self.seen.remove(&id);
            self.seen.extend(game.map(|game| (id, game.clone())));
        }
        Ok(())
    }
}

/// Applies the deletions and results that have been stored without the change to their game: by another tab a moment
/// ago, or by a save that was cut off.
pub(super) fn follow_facts(values: &mut Values<impl Storage>, profile: &mut Profile) {
    let unfinished = || profile.games.unfinished();
    let deleted: Vec<u64> =
        unfinished().filter(|game| is_deleted(game, &profile.facts)).map(|game| game.id).collect();
    let ended: Vec<OpenGame> = unfinished()
        .filter_map(|game| finished(game, &profile.facts).filter(|ended| ended.has_all_moves_of(game)))
        .collect();
    for game in ended {
        profile.keep(game);
    }
    for id in deleted {
        profile.forget(id);
        if profile.current == Some(id) {
            values.report_again(StorageError::DeletedGame);
        }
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
