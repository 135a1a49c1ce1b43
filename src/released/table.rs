//! The game on the board, and those that the player can go back to.

use crate::model::round::Round;
use crate::storage::first_version::Table;

const MAX_PARKED: usize = 20;

impl Table {
    /// Puts a round on the board, and sets the one there aside if it is in progress.
    pub fn interrupt_with(&mut self, round: Round) {
        if let Some(old) = self.current.replace(round) {
            self.park(old);
        }
    }

    pub fn has_parked(&self) -> bool {
        !self.parked.is_empty()
    }

    /// Leaves a position from a link behind, but changes places with a game of the player's own.
    pub fn unpark(&mut self) {
        let old = self.parked.pop().and_then(|round| self.current.replace(round));
        if let Some(old) = old.filter(|old| !old.set_up) {
            self.park(old);
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = u64> {
        self.parked.iter().chain(&self.current).map(|round| round.id)
    }

    /// Sets aside the games in progress of another tab's table: those whose ids are not among `ours`.
    pub fn park_games_of(&mut self, other: Self, ours: &[u64]) {
        for round in other.parked.into_iter().chain(other.current) {
            if !ours.contains(&round.id) {
                self.park(round);
            }
        }
    }

    /// Another name for [`Table::park_games_of`].
    pub fn shelter(&mut self, other: Self, ours: &[u64]) {
        self.park_games_of(other, ours);
    }

    fn park(&mut self, round: Round) {
        if round.is_in_progress() {
            self.parked.push(round);
        }
        if self.parked.len() > MAX_PARKED {
            self.parked.remove(self.parked.iter().position(|round| round.set_up).unwrap_or(0));
        }
    }
}
