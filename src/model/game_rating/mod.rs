//! The game rating, worked out from the unaided games against the computer in the order of play.

mod estimate;
#[cfg(test)]
mod simulation;

use std::sync::Arc;

use four_engine::RatedPlayer;

use self::estimate::Estimate;
use super::facts::fact::FactKind;
use super::facts::game_result::first_ending_id;
use super::facts::set::Facts;

/// How much stronger the players are whose example a review holds up.
const A_LITTLE_STRONGER: u16 = 200;

pub(crate) struct GameRating {
    /// The rating at the start and after each rated game.
    pub history: Vec<u16>,
    /// The ids of those games.
    games: Vec<u64>,
}

impl GameRating {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    fn derive(facts: &Facts) -> Self {
        let mut estimate = facts.experience().map_or(Estimate::NEWCOMER, Estimate::of);
        let (mut history, mut games) = (vec![estimate.rating()], Vec::new());
        for (id, game) in facts.games().filter(|(_, game)| game.counts()) {
            let ending = if !game.assisted {
                game.ending
            } else if let Some(&FactKind::FirstEnding(ending)) = facts.kind(first_ending_id(id)) {
                ending
            } else {
                continue;
            };
            estimate = estimate.after(facts.opponent_in(id, game), ending);
            history.push(estimate.rating());
            games.push(id);
        }
        Self { history, games }
    }

    pub(crate) fn current(&self) -> u16 {
        self.history[self.games.len()]
    }

    pub(crate) fn has_games(&self) -> bool {
        !self.games.is_empty()
    }

    /// The opponent for an even match.
    pub(crate) fn peer(&self) -> RatedPlayer {
        RatedPlayer::nearest(self.current().into())
    }

    pub(crate) fn stronger_peer(&self) -> RatedPlayer {
        RatedPlayer::nearest((self.current() + A_LITTLE_STRONGER).into())
    }

    /// The rating before and after the game with this id, if that was rated.
    pub(crate) fn change_by(&self, game: u64) -> Option<(u16, u16)> {
        let place = self.games.iter().rposition(|&id| id == game)?;
        Some((self.history[place], self.history[place + 1]))
    }
}
