//! What follows from the facts: the win count, each level's results and the streaks.

use four_engine::Level;

use super::{Body, Facts, GameResult, Origin};
use crate::state::{Ending, Tally};

/// What a version 1 record held beyond its list of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OldTotals {
    /// The greatest id among the games in `levels`, or 0.
    pub until: u64,
    /// Wins, unaided wins, draws and losses.
    pub levels: [[u32; 4]; 6],
    /// Wins in the count that the record knew nothing of.
    pub extra_wins: u32,
    pub best_streak: u32,
    /// The ids of the games that it did list, by which another copy of the same history is known.
    pub listed: Vec<u64>,
}

impl OldTotals {
    pub(crate) fn has_unlisted_games(&self) -> bool {
        self.extra_wins > 0 || self.levels.as_flattened().iter().any(|&count| count > 0)
    }

    pub(crate) fn is_same_history(&self, other: &Self) -> bool {
        let ids = |totals: &Self| {
            [totals.listed.first(), totals.listed.last(), Some(&totals.until)].map(Option::<&u64>::copied)
        };
        let meets = |one: &Self, other: &Self| {
            ids(one)
                .into_iter()
                .flatten()
                .any(|id| id != 0 && (id == other.until || other.listed.contains(&id)))
        };
        self == other || meets(self, other) || meets(other, self)
    }

    fn absorb(&mut self, other: Self) {
        self.until = self.until.max(other.until);
        self.extra_wins = self.extra_wins.max(other.extra_wins);
        self.best_streak = self.best_streak.max(other.best_streak);
        for (ours, theirs) in self.levels.iter_mut().zip(other.levels) {
            *ours = Tally::from(*ours).max(theirs.into()).into();
        }
        self.listed.extend(other.listed);
    }
}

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
    pub(super) fn of(facts: &Facts) -> Self {
        let mut totals = Self::default();
        let mut old_records = Vec::new();
        for fact in facts.iter() {
            match &fact.body {
                Body::Game(game) if game.counts() => totals.count(game),
                Body::Game(game) if game.origin == Origin::Own => totals.two_players.count(game.ending, true),
                Body::UnlistedWins(wins) => totals.wins = totals.wins.saturating_add(*wins),
                Body::OldTotals(old) => old_records.push(&**old),
                _ => {}
            }
        }
        for history in histories(old_records) {
            totals.count_unlisted(&history, facts);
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
    fn count_unlisted(&mut self, history: &OldTotals, facts: &Facts) {
        let mut listed_too = [Tally::default(); 6];
        let mut counted = Vec::new();
        for &id in history.listed.iter().filter(|&&id| id <= history.until) {
            if let (Err(place), Some(game)) = (counted.binary_search(&id), facts.game(id)) {
                counted.insert(place, id);
                listed_too[game.level as usize].count(game.ending, game.assisted);
            }
        }
        for (level, tally) in self.levels.iter_mut().enumerate() {
            let unlisted = Tally::from(history.levels[level]).combine(listed_too[level], u32::saturating_sub);
            *tally = tally.combine(unlisted, u32::saturating_add);
        }
        self.wins = self.wins.saturating_add(history.extra_wins);
        self.best_streak = self.best_streak.max(history.best_streak);
    }
}

/// Joins the copies of each history into one.
fn histories(mut copies: Vec<&OldTotals>) -> Vec<OldTotals> {
    let mut histories = Vec::new();
    while let Some(first) = copies.pop() {
        let (mut history, mut frontier) = (OldTotals::default(), vec![first]);
        while let Some(copy) = frontier.pop() {
            frontier.extend(copies.extract_if(.., |other| copy.is_same_history(other)));
            history.absorb(copy.clone());
        }
        histories.push(history);
    }
    histories
}
