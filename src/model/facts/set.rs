//! The set of facts, in the order of play.

use std::collections::HashMap;

use super::fact::Fact;
use super::game_result::GameResult;
use super::totals::Totals;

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
        self.get(fact.id).is_none_or(|known| fact.order < known.order || fact.kind > known.kind)
    }

    pub(crate) fn add(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            let place = *self.places.entry(fact.id).or_insert(self.list.len());
            match self.list.get_mut(place) {
                Some(known) => {
                    known.order = known.order.min(fact.order);
                    known.kind = fact.kind.max(known.kind.clone());
                }
                None => self.list.push(fact),
            }
        }
        if !self.list.is_sorted() {
            self.list.sort_unstable();
            for (place, fact) in self.list.iter().enumerate() {
                self.places.insert(fact.id, place);
            }
        }
        self.totals = Totals::of(&self.list, |id| self.game(id));
    }
}
