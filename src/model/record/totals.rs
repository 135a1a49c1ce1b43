//! What follows from the facts: the win count, each level's results and the streaks.

use four_engine::Level;
use indexmap::{IndexMap, IndexSet};

use super::fact::{Fact, FactKind};
use super::game_result::{GameResult, even_match_id, streak_id};
use super::old_totals::{OldTotals, histories};
use crate::model::game::opponent::Opponent;
use crate::model::game::tally::{Ending, Tally};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub wins: u32,
    pub levels: [Tally; 6],
    pub even_matches: Tally,
    pub best_streak: u32,
    /// Each device's wins in a row.
    streaks: IndexMap<u32, u32>,
    /// The streak of the device that played last.
    latest_streak: u32,
}

impl Totals {
    pub(crate) fn of<'a>(facts: &[Fact], kind_by_id: impl Fn(u64) -> Option<&'a FactKind>) -> Self {
        let mut totals = Self::default();
        let mut old_records = Vec::new();
        // Earlier releases did not record which streak a new device continued, so it is presumed to be that of the
        // latest game. If the device had played independently, one of its facts would share that game's order.
        let mut presumed_streak = 0;
        for same_order in facts.chunk_by(|one, other| one.order == other.order) {
            let mut latest_streak = None;
            for fact in same_order {
                if let Some(game) = fact.game().filter(|game| game.counts()) {
                    if !totals.has_games_of(game.device) {
                        let noted = kind_by_id(streak_id(fact.id));
                        let streak = if let Some(&FactKind::StreakBefore(streak)) = noted {
                            streak
                        } else {
                            presumed_streak
                        };
                        totals.streaks.insert(game.device, streak);
                    }
                    totals.count(
                        game,
                        matches!(kind_by_id(even_match_id(fact.id)), Some(FactKind::EvenMatch(_))),
                    );
                    latest_streak = Some(if same_order.len() == 1 { totals.streak(game.device) } else { 0 });
                } else if let FactKind::OldTotals(old) = &fact.kind {
                    old_records.push(&**old);
                } else {
                    totals.take_in_latest(&fact.kind, false);
                }
            }
            presumed_streak = latest_streak.unwrap_or(presumed_streak);
        }
        for history in histories(old_records) {
            totals.count_unlisted(&history, |id| {
                if let FactKind::Game(game) = kind_by_id(id)? { Some(game) } else { None }
            });
        }
        totals
    }

    /// Counts a fact that comes after all the others. Returns false, with nothing changed, if the totals must be
    /// recomputed from all the facts instead.
    pub(super) fn take_in_latest(&mut self, kind: &FactKind, is_even_match: bool) -> bool {
        match kind {
            FactKind::Game(game) if game.counts() && !self.has_games_of(game.device) => return false,
            FactKind::OldTotals(_) => return false,
            FactKind::Game(game) if game.counts() => self.count(game, is_even_match),
            FactKind::UnlistedWins(wins) => self.wins = self.wins.saturating_add(*wins),
            // Only the kinds above may hold a win. If the stored count exceeded the wins that an open tab of 89f14d3
            // can add up, that tab would add the difference as new wins.
            FactKind::Game(_)
            | FactKind::Puzzle { .. }
            | FactKind::Daily { .. }
            | FactKind::LessonStep
            | FactKind::GameSearched
            | FactKind::Mistake(_)
            | FactKind::MistakeTry { .. }
            | FactKind::Study(_)
            | FactKind::StreakBefore(_)
            | FactKind::PlayedYellow
            | FactKind::Unrated(_)
            | FactKind::Mended
            | FactKind::DailyOffItsDay
            | FactKind::MistakeAgain { .. }
            | FactKind::EvenMatch(_)
            | FactKind::FirstEnding(_)
            | FactKind::OpeningTry { .. }
            | FactKind::Pairing(_)
            | FactKind::FriendLine(_)
            | FactKind::FriendSeat { .. }
            | FactKind::FriendName(_)
            | FactKind::Experience(_)
            | FactKind::DailyEffort(_)
            | FactKind::Unknown(_) => {}
        }
        true
    }

    pub(super) fn has_games_of(&self, device: u32) -> bool {
        self.streaks.contains_key(&device)
    }

    /// A device with no game of its own carries on the streak that it imported.
    pub(crate) fn streak(&self, device: u32) -> u32 {
        self.streaks.get(&device).copied().unwrap_or(self.latest_streak)
    }

    pub(crate) fn against(&self, opponent: Opponent) -> Tally {
        opponent.level().map_or(self.even_matches, |level| self.levels[level as usize])
    }

    pub(crate) fn has_beaten(&self, level: Level) -> bool {
        self.levels[level as usize].wins > 0
    }

    fn count(&mut self, game: &GameResult, is_even_match: bool) {
        let tally =
            if is_even_match { &mut self.even_matches } else { &mut self.levels[game.level as usize] };
        tally.count(game.ending, game.assisted);
        let is_won = game.ending == Ending::Win;
        let streak = if is_won { self.streak(game.device).saturating_add(1) } else { 0 };
        self.wins = self.wins.saturating_add(is_won.into());
        self.streaks.insert(game.device, streak);
        self.latest_streak = streak;
        self.best_streak = self.best_streak.max(streak);
    }

    /// Adds the games that a history holds only as totals. Those that an earlier copy of the history lists have been
    /// counted already, and are subtracted.
    fn count_unlisted<'a>(
        &mut self,
        history: &OldTotals,
        game_by_id: impl Fn(u64) -> Option<&'a GameResult>,
    ) {
        let mut listed_too = [Tally::default(); 6];
        let ids: IndexSet<u64> = history.listed.iter().copied().filter(|&id| id <= history.until).collect();
        for game in ids.into_iter().filter_map(game_by_id) {
            listed_too[game.level as usize].count(game.ending, game.assisted);
        }
        for (level, tally) in self.levels.iter_mut().enumerate() {
            let unlisted = Tally::from(history.levels[level]).combine(listed_too[level], u32::saturating_sub);
            *tally = tally.combine(unlisted, u32::saturating_add);
            self.wins = self.wins.saturating_add(unlisted.wins);
        }
        self.wins = self.wins.saturating_add(history.extra_wins);
        self.best_streak = self.best_streak.max(history.best_streak);
    }
}
