//! Keeping a version 1 record: the last 500 games, and totals of the rest.

use four_engine::{Game, Level};

use crate::model::round::Round;
use crate::model::tally::{Ending, Tally};
use crate::storage::first_version::{Entry, Ledger, Record};

/// How many games keep their moves.
const REPLAYABLE: usize = 100;
/// How many games are listed one by one. Older ones live on in the totals.
pub(super) const LISTED: usize = 500;

impl Record {
    pub fn tally(&self, level: Level) -> Tally {
        let mut tally = self.older[level as usize];
        self.games
            .iter()
            .filter(|entry| entry.level == level)
            .for_each(|entry| tally.count(entry.result, entry.assisted));
        tally
    }

    /// Wins in a row up to now.
    pub fn streak(&self) -> u32 {
        self.games.iter().rev().take_while(|entry| entry.result == Ending::Win).count() as u32
    }

    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }

    /// The games that can be reviewed, newest first.
    pub fn recent(&self) -> impl Iterator<Item = &Entry> {
        self.games.iter().rev().take(REPLAYABLE).filter(|entry| !entry.moves.is_empty())
    }

    /// A game is listed once, with its best ending. `place` is where it goes if it is new.
    fn list(&mut self, entry: Entry, place: usize) {
        match self.games.iter_mut().find(|listed| listed.id == entry.id) {
            Some(listed) if entry.result > listed.result => *listed = entry,
            Some(_) => {}
            None => self.games.insert(place, entry),
        }
    }

    fn fold_into_totals(&mut self, until: u64) {
        self.older_until = self.older_until.max(until);
        let older = &mut self.older;
        self.games.retain(|entry| {
            let stays = entry.id > until;
            if !stays {
                older[entry.level as usize].count(entry.result, entry.assisted);
            }
            stays
        });
    }

    fn tidy(&mut self) {
        let streaks = self.games.split(|entry| entry.result != Ending::Win).map(<[Entry]>::len);
        self.best_streak = self.best_streak.max(streaks.max().unwrap_or(0) as u32);
        while self.games.len() > LISTED {
            let oldest = self.games.iter().map(|entry| entry.id).min();
            self.fold_into_totals(oldest.unwrap_or_default());
        }
        self.games.iter_mut().rev().skip(REPLAYABLE).for_each(|entry| entry.moves = Game::new());
    }
}

impl Ledger {
    /// Notes a finished game. Noting it again changes nothing.
    pub fn note(&mut self, entry: Entry) {
        let before = self.record.listed_wins();
        self.record.list(entry, self.record.games.len());
        self.wins = self.wins.saturating_add(self.record.listed_wins() - before);
        self.record.tidy();
    }

    /// Adds another device's games. What is known only as a total cannot be matched game by game,
    /// so the greater total stands. That way no game counts twice.
    pub fn merge(&mut self, mut other: Self) {
        let until = self.record.older_until.max(other.record.older_until);
        self.record.fold_into_totals(until);
        other.record.fold_into_totals(until);
        // Wins that our record knows nothing of, as after damage, may be the very ones in the file.
        let our_older_wins =
            self.record.older.iter().fold(0u32, |wins, tally| wins.saturating_add(tally.wins));
        let unlisted_wins = our_older_wins.max(other.wins.saturating_sub(other.record.listed_wins()));

        let record = &mut self.record;
        record.best_streak = record.best_streak.max(other.record.best_streak);
        record.older = std::array::from_fn(|level| record.older[level].max(other.record.older[level]));
        for entry in other.record.games {
            let place =
                record.games.iter().rposition(|listed| listed.id < entry.id).map_or(0, |index| index + 1);
            record.list(entry, place);
        }
        self.wins = self.wins.max(unlisted_wins.saturating_add(record.listed_wins()));
        record.tidy();
    }
}

impl Round {
    /// The record's entry for this game, the first time that it ends so well.
    pub fn take_entry(&mut self) -> Option<Entry> {
        let result = self.ending()?;
        if self.set_up || self.seats.two_players || Some(result) <= self.recorded {
            return None;
        }
        self.recorded = Some(result);
        Some(Entry {
            id: self.id,
            level: self.weakest,
            result,
            assisted: self.assisted,
            computer_started: self.seats.yellow_starts,
            moves: self.game(),
        })
    }
}
