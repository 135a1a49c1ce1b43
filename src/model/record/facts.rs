//! The set of facts, in the order of play.

use std::any::Any;
use std::collections::HashMap;
use std::sync::Arc;

use four_engine::{Player, RatedPlayer};

use super::derived::Derivations;
use super::experience::Experience;
use super::fact::{Fact, FactKind};
use super::game_result::{GameResult, even_match_id, pairing_id};
use super::totals::Totals;
use crate::model::game::pairing::Pairing;

/// This limit is far beyond the length of any real record.
pub(crate) const MAX_ORDER: u32 = 1 << 31;

#[derive(Clone, Debug, Default)]
pub(crate) struct Facts {
    /// The facts in the order of play.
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

    /// The opponent in the game with this id, if it was an even match.
    pub(crate) fn rated_opponent(&self, game: u64) -> Option<RatedPlayer> {
        if let FactKind::EvenMatch(player) = self.kind(even_match_id(game))? { Some(*player) } else { None }
    }

    /// Who played the two-player game with this id, if that is known.
    pub(crate) fn pairing(&self, game: u64) -> Option<&Pairing> {
        if let FactKind::Pairing(pairing) = self.kind(pairing_id(game))? { Some(pairing) } else { None }
    }

    pub(crate) fn opponent_in(&self, id: u64, game: &GameResult) -> Player {
        self.rated_opponent(id).map_or(game.level.into(), Player::Rated)
    }

    pub(crate) fn game(&self, id: u64) -> Option<&GameResult> {
        self.get(id)?.game()
    }

    /// The finished games, oldest first.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = (u64, &GameResult)> {
        self.iter().filter_map(|fact| Some((fact.id, fact.game()?)))
    }

    /// The last experience level that the player gave before their first counted game.
    pub(crate) fn experience(&self) -> Option<Experience> {
        let before_games = self.iter().take_while(|fact| fact.game().is_none_or(|game| !game.counts()));
        before_games.filter_map(Fact::experience).last()
    }

    /// Whether the player has done anything but answer the first screen's question.
    pub(crate) fn has_activity(&self) -> bool {
        self.iter().any(|fact| fact.experience().is_none())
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

    /// The streak that a device's first game must record. It is `None` if the device has played before, or if there are
    /// no facts yet.
    pub(crate) fn streak_to_carry_on(&self, device: u32) -> Option<u32> {
        (!self.list.is_empty() && !self.totals.has_games_of(device)).then(|| self.totals.streak(device))
    }

    pub(crate) fn next_order(&self) -> u32 {
        self.list.last().map_or(1, |fact| fact.order.saturating_add(1).min(MAX_ORDER))
    }

    /// Whether adding this would change the set.
    pub(crate) fn lacks(&self, fact: &Fact) -> bool {
        self.get(fact.id).is_none_or(|known| fact.order < known.order || fact.kind > known.kind)
    }

    /// Like [`Self::add`], but in constant time for the usual case of a fact that has just been made.
    pub(crate) fn add_one(&mut self, fact: Fact) {
        let is_latest = self.get(fact.id).is_none() && self.list.last().is_some_and(|last| *last < fact);
        let is_even_match = self.rated_opponent(fact.id).is_some();
        if is_latest && self.totals.take_in_latest(&fact.kind, is_even_match) {
            self.places.insert(fact.id, self.list.len());
            self.list.push(fact);
            self.derivations.outdate();
        } else {
            self.add(vec![fact]);
        }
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
        self.totals = Totals::of(&self.list, |id| self.kind(id));
        self.derivations.outdate();
    }
}
