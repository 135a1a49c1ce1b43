//! Games that are known only as totals.

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::model::game::tally::Tally;

/// What a history holds beyond its list of games. Copies of one history may have been made at different times.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct UnlistedGames {
    /// The greatest id among the games in `levels`, or 0.
    pub until: u64,
    /// For each level: wins, unaided wins, draws and losses.
    pub levels: [[u32; 4]; 6],
    /// Wins against an unknown level.
    pub extra_wins: u32,
    pub best_streak: u32,
    /// The ids of the games that the history did list. They identify other copies of the same history.
    pub listed: Vec<u64>,
}

impl UnlistedGames {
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

    /// The one history that these copies describe. Its `listed` are the games that an earlier copy lists, and that its
    /// totals include.
    fn joined(copies: &[&Self]) -> Self {
        let mut history = Self::default();
        for copy in copies {
            history.until = history.until.max(copy.until);
            history.extra_wins = history.extra_wins.max(copy.extra_wins);
            history.best_streak = history.best_streak.max(copy.best_streak);
            for (ours, theirs) in history.levels.iter_mut().zip(copy.levels) {
                *ours = Tally::from(*ours).max(theirs.into()).into();
            }
        }
        let earlier = copies.iter().filter(|copy| copy.until < history.until);
        let listed: IndexSet<u64> =
            earlier.flat_map(|copy| &copy.listed).copied().filter(|&id| id <= history.until).collect();
        Self { listed: listed.into_iter().collect(), ..history }
    }
}

/// Joins the copies of each history into one.
pub(crate) fn histories(mut copies: Vec<&UnlistedGames>) -> Vec<UnlistedGames> {
    let mut histories = Vec::new();
    while let Some(first) = copies.pop() {
        let (mut same, mut frontier) = (Vec::new(), vec![first]);
        while let Some(copy) = frontier.pop() {
            frontier.extend(copies.extract_if(.., |other| copy.is_same_history(other)));
            same.push(copy);
        }
        histories.push(UnlistedGames::joined(&same));
    }
    histories
}
