//! Who plays each colour when two people share the device, and the match that their game belongs to.

use serde::{Deserialize, Serialize};

use super::household::{Household, MAX_NAME_CODE_POINTS, Member};
use super::lineup::{Colour, Who};
use super::tally::Tally;
use super::typed_name::{isolated, shortened};

/// A match is a single game, or goes on until one has won two or three.
pub(crate) const MATCH_LENGTHS: [u8; 3] = [1, 2, 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Contestant {
    /// [`Self::GUEST`], [`Self::OWNER`], or another player's [`Person::id`](super::household::Person::id).
    pub id: u64,
    /// A guest's, who need have none, or the one that the other player had at the time.
    pub name: String,
}

impl Contestant {
    pub(crate) const GUEST: u64 = 0;
    /// The player whose record has the game, wherever that record is moved.
    pub(crate) const OWNER: u64 = 1;

    pub(crate) fn of(member: &Member, household: &Household) -> Self {
        if member.locker == household.owner.locker {
            Self { id: Self::OWNER, name: String::new() }
        } else {
            Self { id: member.person.id, name: member.label() }
        }
    }

    pub(crate) fn is_guest(&self) -> bool {
        self.id == Self::GUEST
    }

    /// A record that has come from another device may know a player only by name.
    pub(crate) fn member<'a>(&self, household: &'a Household) -> Option<&'a Member> {
        match self.id {
            Self::GUEST => None,
            Self::OWNER => Some(&household.owner),
            id => (household.others().find(|member| member.person.id == id))
                .or_else(|| household.others().find(|member| member.person.name == self.name)),
        }
    }

    /// `None` for a guest with no name.
    pub(crate) fn label(&self, household: &Household) -> Option<String> {
        let given = || Some(shortened(&self.name, MAX_NAME_CODE_POINTS)).filter(|name| !name.is_empty());
        self.member(household).map(Member::label).or_else(given)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub match_id: u64,
    pub wins_needed: u8,
    /// In the match's first game.
    pub yellow_starts: bool,
    /// By colour.
    pub contestants: [Contestant; 2],
}

impl Default for Pairing {
    /// A single game between guests, as all were in earlier releases.
    fn default() -> Self {
        Self { match_id: 0, wins_needed: 1, yellow_starts: false, contestants: Default::default() }
    }
}

impl Pairing {
    /// In a sentence. A guest with no name goes by their colour.
    pub(crate) fn name(&self, colour: Colour, household: &Household) -> String {
        let label = self.contestants[colour as usize].label(household);
        label.map_or_else(|| Who::Colour(colour).label(), |label| isolated(&label))
    }

    /// `score` is blue's.
    pub(crate) fn winner(&self, score: Tally) -> Option<Colour> {
        let wins = [score.wins, score.losses];
        Colour::ALL.into_iter().find(|&colour| wins[colour as usize] >= self.wins_needed.into())
    }

    pub(crate) fn is_decided(&self, score: Tally) -> bool {
        self.winner(score).is_some() || (self.wins_needed == 1 && score.draws > 0)
    }

    /// Whether its players are others than the one whose record has it, who only lent them the board.
    pub(crate) fn is_between_others(&self) -> bool {
        self.contestants.iter().all(|contestant| contestant.id != Contestant::OWNER)
            && !self.contestants.iter().all(Contestant::is_guest)
    }

    /// As the record of `reader` has it.
    pub(crate) fn as_seen_by(&self, reader: &Member, household: &Household) -> Self {
        let theirs = Household { owner: reader.clone(), ..household.clone() };
        let contestants = self.contestants.clone().map(|contestant| {
            contestant.member(household).map_or(contestant, |member| Contestant::of(member, &theirs))
        });
        Self { contestants, ..*self }
    }
}
