//! The set of facts, in the order in which they happened.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use super::derived::Derivations;
use super::experience::Experience;
use super::fact::{Fact, FactKind};
use super::game_result::GameResult;
use super::totals::Totals;
use crate::model::clock::Time;

#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The facts in the order in which they happened.
    list: Vec<Fact>,
    places: HashMap<u64, usize>,
    totals: Totals,
    derivations: Derivations,
}

impl Facts {
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, Fact> {
        self.list.iter()
    }

    pub(crate) fn get(&self, id: u64) -> Option<&Fact> {
        self.places.get(&id).map(|&place| &self.list[place])
    }

    pub(crate) fn kind(&self, id: u64) -> Option<&FactKind> {
        Some(&self.get(id)?.kind)
    }

    pub(crate) fn game(&self, id: u64) -> Option<&GameResult> {
        self.get(id)?.game()
    }

    /// The finished games, oldest first.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = (u64, &GameResult)> {
        self.iter().filter_map(|fact| Some((fact.id, fact.game()?)))
    }

    pub(crate) fn has_counted_game(&self) -> bool {
        self.games().any(|(_, game)| game.counts())
    }

    /// The player's answer to the first screen's question. Once a game has counted, only an answer that was given
    /// before it, on its device, stands.
    pub(crate) fn experience(&self) -> Option<Experience> {
        let first = self.iter().position(|fact| fact.game().is_some_and(GameResult::counts));
        let first_device = first.and_then(|place| Some(self.list[place].game()?.device));
        self.list[..first.unwrap_or(self.list.len())].iter().rev().find_map(|fact| {
            let FactKind::Experience { answer, device } = fact.kind else { return None };
            first_device.is_none_or(|first| first == device).then_some(answer)
        })
    }

    /// Whether the player has played, practised or saved anything.
    pub(crate) fn has_activity(&self) -> bool {
        self.iter().any(|fact| {
            !matches!(
                fact.kind,
                FactKind::Experience { .. } | FactKind::SamePerson(_) | FactKind::GameDeletion(_)
            )
        })
    }

    pub(crate) fn totals(&self) -> &Totals {
        &self.totals
    }

    /// Returns the result of `derive`, which is cached until the facts change. The cache is keyed by type, so each `T`
    /// must have only one `derive`.
    pub(crate) fn derived<T: Any + Send + Sync>(&self, derive: fn(&Self) -> T) -> Arc<T> {
        self.derivations.get_or(|_| derive(self))
    }

    /// The same as [`Self::derived`], for a `derive` that can reuse what it made before the facts changed.
    pub(crate) fn rederived<T: Any + Send + Sync>(&self, derive: fn(&Self, Option<&T>) -> T) -> Arc<T> {
        self.derivations.get_or(|outdated| derive(self, outdated))
    }

    /// The time of the latest fact.
    pub(crate) fn latest_time(&self) -> Time {
        self.list.last().map_or(Time::default(), |fact| fact.time)
    }

    /// Whether adding this would change the set.
    pub(crate) fn lacks(&self, fact: &Fact) -> bool {
        self.get(fact.id).is_none_or(|known| known != fact && known.merged(fact) != *known)
    }

    /// Like [`Self::add`], but in constant time for the usual case of a fact that has just been made.
    pub(crate) fn add_one(&mut self, fact: Fact) {
        let is_latest = self.get(fact.id).is_none() && self.list.last().is_some_and(|last| *last < fact);
        if is_latest && !matches!(fact.kind, FactKind::UnlistedGames(_)) {
            self.totals.count(&fact.kind);
            self.places.insert(fact.id, self.list.len());
            self.list.push(fact);
            self.derivations.outdate();
        } else {
            self.add(vec![fact]);
        }
    }

    pub(crate) fn add(&mut self, mut facts: Vec<Fact>) {
        if facts.is_empty() {
            return;
        }
        // Stored batches are runs that are in order, which this sort merges quickly.
        facts.sort();
        self.places.reserve(facts.len());
        self.list.reserve(facts.len());
        for fact in facts {
            let place = *self.places.entry(fact.id).or_insert(self.list.len());
            match self.list.get_mut(place) {
                Some(known) => *known = known.merged(&fact),
                None => self.list.push(fact),
            }
        }
        if !self.list.is_sorted() {
            self.list.sort();
            for (place, fact) in self.list.iter().enumerate() {
                self.places.insert(fact.id, place);
            }
        }
        self.totals = Totals::of(&self.list, |id| self.game(id));
        self.derivations.outdate();
    }
}

impl From<Vec<Fact>> for Facts {
    fn from(list: Vec<Fact>) -> Self {
        let mut facts = Self::default();
        facts.add(list);
        facts
    }
}
