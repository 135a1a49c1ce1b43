//! Who plays each colour when two people share the device, and the match that their game belongs to.

use four_engine::Helper;
use serde::{Deserialize, Serialize};

use super::lineup::Colour;
use super::person::Person;
use super::tally::Tally;

/// The numbers of wins that can decide a match. With 1, the match is a single game.
pub(crate) const MATCH_LENGTHS: [u8; 3] = [1, 2, 3];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub match_id: u64,
    pub wins_needed: u8,
    /// Whether yellow starts the match's first game.
    pub yellow_starts: bool,
    /// Blue's player, then yellow's.
    #[serde(rename = "contestants")]
    pub people: [Person; 2],
    #[serde(default)]
    pub has_fair_start: bool,
    #[serde(default)]
    pub handicap: Option<Handicap>,
}

/// The help that the weaker of the two gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Handicap {
    pub colour: Colour,
    pub helper: Helper,
    /// Hint, Undo and the other help are for this side alone.
    pub has_sole_help: bool,
}

impl Default for Pairing {
    /// A single game between guests.
    fn default() -> Self {
        Self {
            match_id: 0,
            wins_needed: 1,
            yellow_starts: false,
            people: Default::default(),
            has_fair_start: false,
            handicap: None,
        }
    }
}

impl Pairing {
    /// The winner of the match, given blue's `score`.
    pub(crate) fn winner(&self, score: Tally) -> Option<Colour> {
        let wins = [score.wins, score.losses];
        Colour::ALL.into_iter().find(|&colour| wins[colour as usize] >= self.wins_needed.into())
    }

    pub(crate) fn is_decided(&self, score: Tally) -> bool {
        self.winner(score).is_some() || (self.wins_needed == 1 && score.draws > 0)
    }

    /// Whether the record's owner only lent the board to others. A game between two guests counts as the owner's.
    pub(crate) fn is_between_others(&self) -> bool {
        self.people.iter().all(|person| person.id != Person::OWNER)
            && !self.people.iter().all(Person::is_guest)
    }
}
