//! Each open game has a key of its own.

use super::Saves;
use super::open_game::write;
use super::values::{Trouble, VERSION};
use crate::saves::versioned::FIRST_VERSION;
use crate::saves::{Area, Blocked};
use crate::state::Table;
use crate::state::id::id_of_text;
use crate::state::open_game::OpenGame;
use crate::state::profile::Profile;

const PREFIX: &str = "open.";
/// The id of the game on the board.
const CURRENT: &str = "current";
/// Version 1 keeps all its rounds under one key.
const OLD_GAMES: &str = "game";
/// Hashes of the version 1 rounds that have been taken over, so that none is taken twice.
const UPGRADED: &str = "upgraded";

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

impl Saves {
    pub(super) fn read_games(&mut self, profile: &mut Profile, keys: &[String]) -> Result<(), Blocked> {
        let stored: Vec<u64> = keys.iter().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok()).collect();
        for &id in &stored {
            if let Some(text) = self.values.news(&key(id))?
                && let Some(game) = self.values.parse(VERSION, &key(id), &text, Trouble::DamagedGame)
            {
                profile.receive(OpenGame { id, ..game });
            }
        }
        let is_gone = |id: u64| !stored.contains(&id) && !profile.unsaved.games.contains(&id);
        let lost = profile.current_game().filter(|game| is_gone(game.id) && game.is_unfinished()).cloned();
        let gone: Vec<u64> = profile.games.iter().map(|game| game.id).filter(|&id| is_gone(id)).collect();
        for id in gone {
            self.values.news(&key(id))?;
            profile.games.retain(|game| game.id != id || profile.current == Some(id));
        }
        lost.into_iter().for_each(|game| profile.keep(game));
        self.upgrade_games(profile)
    }

    /// Version 1's key stays, since a tab of that release may still be using it.
    fn upgrade_games(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        let taken = self.values.text(UPGRADED, Trouble::DamagedGame)?.unwrap_or_default();
        let Some(text) = self.values.news(OLD_GAMES)? else { return Ok(()) };
        let table: Option<Table> = self.values.parse(FIRST_VERSION, OLD_GAMES, &text, Trouble::DamagedGame);
        let Some(Table { current, parked }) = table else { return Ok(()) };

        let mut hashes = String::new();
        let mut on_the_board = None;
        for (round, place) in parked.into_iter().chain(current.clone()).zip(1..) {
            let hash = id_of_text(&write(&OpenGame::upgraded(round.clone(), 0)));
            hashes += &format!(" {hash}");
            let game = OpenGame { recency: place, ..OpenGame::upgraded(round, hash) };
            if !taken.contains(&hash.to_string()) {
                on_the_board = Some(game.id);
                take_over(profile, game);
            }
        }
        if let Some(id) =
            on_the_board.filter(|_| current.is_some() && taken.is_empty() && profile.current.is_none())
        {
            profile.show(id);
        }
        self.upgraded_games = Some(hashes);
        Ok(())
    }

    pub(super) fn resume_game(&mut self, profile: &mut Profile) -> Result<(), Blocked> {
        if profile.current.is_none() {
            let (area, id) = self.values.of_tab_or_device(CURRENT)?.unwrap_or((Area::Device, String::new()));
            let named = id.parse().ok().filter(|&id| profile.game(id).is_some());
            profile.has_played_current = area == Area::Tab && named.is_some();
            profile.current = named.or(profile.game_to_return_to().map(|game| game.id));
        }
        Ok(())
    }

    pub(super) fn write_games(
        &mut self,
        profile: &mut Profile,
        has_saved_results: bool,
    ) -> Result<(), Blocked> {
        let mut outcome = Ok(());
        for id in std::mem::take(&mut profile.unsaved.games) {
            let game = profile.game(id);
            let must_wait = !has_saved_results && game.is_none_or(|game| game.result.is_some());
            let text = game.map(write);
            if must_wait || self.values.set(&key(id), text).is_err() {
                profile.unsaved.games.push(id);
                outcome = Err(Blocked);
            }
        }
        if let Some(id) =
            profile.current.filter(|id| profile.unsaved.current && !profile.unsaved.games.contains(id))
        {
            self.values.set_for_tab_and_device(CURRENT, &id.to_string())?;
            profile.unsaved.current = false;
        }
        outcome?;
        if let Some(hashes) = self.upgraded_games.clone() {
            self.values.set_text(UPGRADED, &hashes)?;
            self.upgraded_games = None;
        }
        Ok(())
    }
}

/// The old tab and this one may each have played on from the same round.
fn take_over(profile: &mut Profile, mut game: OpenGame) {
    match profile.game(game.id) {
        Some(ours) if ours.has_all_moves_of(&game) => return,
        Some(ours) if !game.has_all_moves_of(ours) => game.fork(),
        _ => {}
    }
    profile.keep(game);
}
