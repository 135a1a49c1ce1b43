//! What follows from the facts: the win count, each level's results and the streaks.

use std::collections::BTreeMap;

use four_engine::Level;

use super::fact::{Fact, FactKind};
use super::game_result::GameResult;
use super::unlisted_games::{UnlistedGames, histories};
use crate::model::game::opponent::Opponent;
use crate::model::game::tally::{Ending, Tally};

// No device has either of these two ids.
/// Stands for the device of the wins in [`UnlistedGames`].
const UNLISTED: u32 = 0;
/// Stands for the device of lost wins that are known only from a count of all wins.
const UNTRACED: u32 = u32::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub wins_by_device: BTreeMap<u32, u32>,
    pub levels: [Tally; 6],
    pub even_matches: Tally,
    /// The wins in a row up to now, on whichever devices.
    pub streak: u32,
    pub best_streak: u32,
}

impl Totals {
    pub(super) fn of<'a>(facts: &[Fact], game_by_id: impl Fn(u64) -> Option<&'a GameResult>) -> Self {
        let mut totals = Self::default();
        let unlisted = facts.iter().filter_map(|fact| {
            if let FactKind::UnlistedGames(games) = &fact.kind { Some(&**games) } else { None }
        });
        for history in histories(unlisted.collect()) {
            totals.count_unlisted(&history, &game_by_id);
        }
        for fact in facts {
            totals.count(&fact.kind);
        }
        totals
    }

    pub(crate) fn wins(&self) -> u32 {
        self.wins_by_device.values().copied().fold(0, u32::saturating_add)
    }

    pub(crate) fn wins_on(&self, device: u32) -> u32 {
        self.wins_by_device.get(&device).copied().unwrap_or(0)
    }

    pub(crate) fn against(&self, opponent: Opponent) -> Tally {
        opponent.level().map_or(self.even_matches, |level| self.levels[level as usize])
    }

    pub(crate) fn has_beaten(&self, level: Level) -> bool {
        self.levels[level as usize].wins > 0
    }

    /// The levels above the strongest that has been beaten, the weakest first.
    pub(crate) fn levels_ahead(&self) -> impl Iterator<Item = Level> + use<> {
        let best = Level::ALL.into_iter().rfind(|&level| self.has_beaten(level));
        Level::ALL.into_iter().filter(move |&level| Some(level) > best)
    }

    /// Counts a fact that comes after all those counted so far. Unlisted games are counted by [`Self::of`] alone.
    pub(super) fn count(&mut self, kind: &FactKind) {
        if let FactKind::Game(game) = kind {
            self.count_game(game);
        } else if let FactKind::WinCount { device, wins } = *kind {
            let known = device.map_or_else(|| self.wins(), |device| self.wins_on(device));
            self.add_wins(device.unwrap_or(UNTRACED), wins.saturating_sub(known));
        }
    }

    fn add_wins(&mut self, device: u32, wins: u32) {
        if wins > 0 {
            let count = self.wins_by_device.entry(device).or_default();
            *count = count.saturating_add(wins);
        }
    }

    fn count_game(&mut self, game: &GameResult) {
        if !game.counts() {
            return;
        }
        let tally =
            game.rival.level().map_or(&mut self.even_matches, |level| &mut self.levels[level as usize]);
        tally.count(game.ending, !game.is_unaided);
        let is_won = game.ending == Ending::Win;
        self.add_wins(game.device, is_won.into());
        self.streak = if is_won { self.streak.saturating_add(1) } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    /// Adds the games that a history holds only as totals. Those that an earlier copy of the history lists have facts
    /// of their own, and are subtracted.
    fn count_unlisted<'a>(
        &mut self,
        history: &UnlistedGames,
        game_by_id: impl Fn(u64) -> Option<&'a GameResult>,
    ) {
        let mut listed_too = Self::default();
        for game in history.listed.iter().copied().filter_map(game_by_id) {
            listed_too.count_game(game);
        }
        for (level, listed) in listed_too.levels.into_iter().enumerate() {
            let unlisted = Tally::from(history.levels[level]).combine(listed, u32::saturating_sub);
            self.levels[level] = self.levels[level].combine(unlisted, u32::saturating_add);
            self.add_wins(UNLISTED, unlisted.wins);
        }
        self.add_wins(UNLISTED, history.extra_wins);
        self.best_streak = self.best_streak.max(history.best_streak);
    }
}
