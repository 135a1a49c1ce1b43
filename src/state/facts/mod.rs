//! All that a player has done, as a set that only grows. Merging is a union: neither the order nor
//! repeats change the result.
//!
//! A new kind of fact takes a variant of [`Body`], and a line each way in `saves/fact_line.rs`.

mod game_result;
mod totals;

use std::collections::{BinaryHeap, HashMap};

pub(crate) use self::game_result::{GameResult, Moves, Origin};
pub(crate) use self::totals::{OldTotals, Totals};
use super::clock::Day;

/// Facts compare in the order of play.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Fact {
    /// One more than that of any fact known when it was made: the order of play, with no clock.
    pub order: u32,
    /// Facts with one id are the same fact.
    pub id: u64,
    pub body: Body,
}

/// Of two bodies with one id, the greater stands.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Body {
    Game(GameResult),
    OldTotals(Box<OldTotals>),
    /// Wins that the stored count knew of, and no other fact did.
    UnlistedWins(u32),
    /// The first try at a puzzle.
    Puzzle {
        is_solved: bool,
        difficulty: u16,
    },
    /// The daily puzzle of this date was solved, in a time zone so many hours ahead of UTC-12.
    Daily {
        day: Day,
        zone: u8,
    },
    /// An exercise of a lesson was solved. The id says which.
    LessonStep,
    /// A game was searched for mistakes. The id says which.
    GameSearched,
    /// The last of these moves was a slip of the player's.
    Mistake(Moves),
    MistakeTry {
        mistake: u64,
        day: Day,
        is_solved: bool,
    },
    Study(Box<SavedStudy>),
}

/// One save of a study. A later save replaces it by naming it, so two tabs' saves are both kept.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct SavedStudy {
    pub replaces: u64,
    pub yellow_starts: bool,
    pub name: String,
    /// Empty if this save deletes the study.
    pub tree: String,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// In order of play.
    list: Vec<Fact>,
    places: HashMap<u64, usize>,
    totals: Totals,
}

impl Facts {
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Fact> {
        self.list.iter()
    }

    pub(crate) fn get(&self, id: u64) -> Option<&Fact> {
        self.places.get(&id).map(|&place| &self.list[place])
    }

    pub(crate) fn game(&self, id: u64) -> Option<&GameResult> {
        self.get(id)?.game()
    }

    /// The finished games, oldest first.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = (u64, &GameResult)> {
        self.iter().filter_map(|fact| Some((fact.id, fact.game()?)))
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    pub(crate) fn next_order(&self) -> u32 {
        self.list.last().map_or(1, |fact| fact.order.saturating_add(1))
    }

    /// Whether adding this would change the set.
    pub(crate) fn lacks(&self, fact: &Fact) -> bool {
        self.get(fact.id).is_none_or(|known| fact.order < known.order || fact.body > known.body)
    }

    pub(crate) fn add(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            let place = *self.places.entry(fact.id).or_insert(self.list.len());
            match self.list.get_mut(place) {
                Some(known) => {
                    known.order = known.order.min(fact.order);
                    known.body = fact.body.max(known.body.clone());
                }
                None => self.list.push(fact),
            }
        }
        if !self.list.is_sorted() {
            // A heap sort is a fraction of the library sort's code.
            self.list = BinaryHeap::from(std::mem::take(&mut self.list)).into_sorted_vec();
            for (place, fact) in self.list.iter().enumerate() {
                self.places.insert(fact.id, place);
            }
        }
        self.totals = Totals::of(self);
    }
}

impl Fact {
    pub(crate) fn game(&self) -> Option<&GameResult> {
        if let Body::Game(game) = &self.body { Some(game) } else { None }
    }
}
