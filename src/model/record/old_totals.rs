//! Games that version 1 knew only as totals.

use crate::model::game::tally::Tally;

/// What a version 1 record held beyond its list of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct OldTotals {
    /// The greatest id among the games in `levels`, or 0.
    pub until: u64,
    /// For each level: wins, unaided wins, draws and losses.
    pub levels: [[u32; 4]; 6],
    /// Wins that were in the win count but not in the record.
    pub extra_wins: u32,
    pub best_streak: u32,
    /// The ids of the games that the record did list. They identify other copies of the same history.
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

/// Joins the copies of each history into one.
pub(crate) fn histories(mut copies: Vec<&OldTotals>) -> Vec<OldTotals> {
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
