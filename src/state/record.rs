//! The record as version 1 stores it: the last 500 games, and totals of the rest.

use four_engine::{Game, Level};
use serde::{Deserialize, Serialize};

use super::as_text;

/// How many games keep their moves.
const REPLAYABLE: usize = 100;
/// How many games are listed one by one. Older ones live on in the totals.
pub(super) const LISTED: usize = 500;

/// Better endings compare greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Loss,
    Draw,
    Win,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// Microseconds since 1970 at the first move, the last three digits random.
    pub id: u64,
    #[serde(with = "as_text")]
    pub level: Level,
    pub result: Ending,
    pub assisted: bool,
    pub computer_started: bool,
    #[serde(with = "as_text")]
    pub moves: Game,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[u32; 4]", into = "[u32; 4]")]
pub struct Tally {
    pub wins: u32,
    /// Those of the wins that had no undo or hint.
    pub unaided: u32,
    pub draws: u32,
    pub losses: u32,
}

impl From<[u32; 4]> for Tally {
    fn from([wins, unaided, draws, losses]: [u32; 4]) -> Self {
        Self { wins, unaided, draws, losses }
    }
}

impl From<Tally> for [u32; 4] {
    fn from(tally: Tally) -> Self {
        [tally.wins, tally.unaided, tally.draws, tally.losses]
    }
}

impl Tally {
    fn add(&mut self, entry: &Entry) {
        self.count(entry.result, entry.assisted);
    }

    pub(super) fn count(&mut self, ending: Ending, assisted: bool) {
        let count = match ending {
            Ending::Win => &mut self.wins,
            Ending::Draw => &mut self.draws,
            Ending::Loss => &mut self.losses,
        };
        *count = count.saturating_add(1);
        self.unaided = self.unaided.saturating_add((ending == Ending::Win && !assisted).into());
    }

    pub(super) fn max(self, other: Self) -> Self {
        self.combine(other, u32::max)
    }

    pub(super) fn combine(self, other: Self, counts: fn(u32, u32) -> u32) -> Self {
        let (ours, theirs): ([u32; 4], [u32; 4]) = (self.into(), other.into());
        std::array::from_fn(|index| counts(ours[index], theirs[index])).into()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Oldest first.
    pub(crate) games: Vec<Entry>,
    /// For each level, the games that have left the list, and the greatest id among them.
    pub(crate) older: [Tally; 6],
    pub(crate) older_until: u64,
    pub(crate) best_streak: u32,
}

impl Record {
    pub fn tally(&self, level: Level) -> Tally {
        let mut tally = self.older[level as usize];
        self.games.iter().filter(|entry| entry.level == level).for_each(|entry| tally.add(entry));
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

    pub(crate) fn listed_wins(&self) -> u32 {
        self.games.iter().filter(|entry| entry.result == Ending::Win).count() as u32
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
                older[entry.level as usize].add(entry);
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

/// The win count and the record. The count may hold wins that the record does not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub wins: u32,
    pub record: Record,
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
