//! What follows from the facts: the win count, each level's results and the streaks.

use std::collections::BTreeSet;

use four_engine::Level;

use super::fact::{Fact, FactKind};
use super::game_result::{GameResult, Origin};
use super::old_totals::{OldTotals, histories};
use crate::model::tally::{Ending, Tally};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub wins: u32,
    pub levels: [Tally; 6],
    /// Two-player games, from blue's side.
    pub two_players: Tally,
    pub best_streak: u32,
    /// Each device's wins in a row, the device that played last at the end.
    streaks: Vec<(u32, u32)>,
}

impl Totals {
    pub(crate) fn of<'a>(facts: &[Fact], game_by_id: impl Fn(u64) -> Option<&'a GameResult>) -> Self {
        let mut totals = Self::default();
        let mut old_records = Vec::new();
        for fact in facts {
            match &fact.kind {
                FactKind::Game(game) if game.counts() => totals.count(game),
                FactKind::Game(game) if game.origin == Origin::Own => {
                    totals.two_players.count(game.ending, true)
                }
                FactKind::UnlistedWins(wins) => totals.wins = totals.wins.saturating_add(*wins),
                FactKind::OldTotals(old) => old_records.push(&**old),
                // An open tab of 89f14d3 takes a count above what it can add up for wins that it must
                // add. So only the kinds above ever hold a win.
                FactKind::Game(_)
                | FactKind::Puzzle { .. }
                | FactKind::Daily { .. }
                | FactKind::LessonStep
                | FactKind::GameSearched
                | FactKind::Mistake(_)
                | FactKind::MistakeTry { .. }
                | FactKind::Study(_)
                | FactKind::Unknown(_) => {}
            }
        }
        for history in histories(old_records) {
            totals.count_unlisted(&history, &game_by_id);
        }
        totals.wins = totals.levels.iter().fold(totals.wins, |wins, tally| wins.saturating_add(tally.wins));
        totals
    }

    /// A device with no game of its own carries on the streak that it imported.
    pub(crate) fn streak(&self, device: u32) -> u32 {
        let own = self.streaks.iter().find(|streak| streak.0 == device);
        own.or(self.streaks.last()).map_or(0, |streak| streak.1)
    }

    pub(crate) fn has_beaten(&self, level: Level) -> bool {
        self.levels[level as usize].wins > 0
    }

    fn count(&mut self, game: &GameResult) {
        self.levels[game.level as usize].count(game.ending, game.assisted);
        let streak = if game.ending == Ending::Win { self.streak(game.device) + 1 } else { 0 };
        self.streaks.retain(|streak| streak.0 != game.device);
        self.streaks.push((game.device, streak));
        self.best_streak = self.best_streak.max(streak);
    }

    /// An earlier copy of a history lists games that a later copy holds only in its totals.
    fn count_unlisted<'a>(
        &mut self,
        history: &OldTotals,
        game_by_id: impl Fn(u64) -> Option<&'a GameResult>,
    ) {
        let mut listed_too = [Tally::default(); 6];
        let ids: BTreeSet<u64> = history.listed.iter().copied().filter(|&id| id <= history.until).collect();
        for game in ids.into_iter().filter_map(game_by_id) {
            listed_too[game.level as usize].count(game.ending, game.assisted);
        }
        for (level, tally) in self.levels.iter_mut().enumerate() {
            let unlisted = Tally::from(history.levels[level]).combine(listed_too[level], u32::saturating_sub);
            *tally = tally.combine(unlisted, u32::saturating_add);
        }
        self.wins = self.wins.saturating_add(history.extra_wins);
        self.best_streak = self.best_streak.max(history.best_streak);
    }
}
