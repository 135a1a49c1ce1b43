//! The game rating, worked out from the unaided games against the computer in the order of play.

mod estimate;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use four_engine::{Player, RatedPlayer};

use self::estimate::Estimate;
use crate::model::game::tally::Ending;
use crate::model::record::fact::FactKind;
use crate::model::record::facts::Facts;
use crate::model::record::game_result::{GameResult, first_ending_id};

/// How many rating points above the player the peers are that a review compares them with.
const A_LITTLE_STRONGER: u16 = 200;

pub(crate) struct GameRating {
    /// The rating at the start and after each rated game.
    pub history: Vec<u16>,
    games: Vec<RatedGame>,
    estimate: Estimate,
}

#[derive(PartialEq)]
struct RatedGame {
    id: u64,
    opponent: Player,
    ending: Ending,
}

impl RatedGame {
    fn of(id: u64, game: &GameResult, facts: &Facts) -> Option<Self> {
        let ending = if !game.assisted {
            game.ending
        } else if let FactKind::FirstEnding(ending) = facts.kind(first_ending_id(id))? {
            *ending
        } else {
            return None;
        };
        Some(Self { id, opponent: facts.opponent_in(id, game), ending })
    }
}

impl GameRating {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.rederived(Self::derive)
    }

    /// Continues from the `earlier` rating where possible, so that a long record does not slow the end of a game.
    fn derive(facts: &Facts, earlier: Option<&Self>) -> Self {
        let first = facts.experience().map_or(Estimate::NEWCOMER, Estimate::of);
        let counted = facts.games().filter(|(_, game)| game.counts());
        let games: Vec<RatedGame> = counted.filter_map(|(id, game)| RatedGame::of(id, game, facts)).collect();
        let (mut history, mut estimate) = earlier
            .filter(|earlier| earlier.history[0] == first.rating() && games.starts_with(&earlier.games))
            .map_or((vec![first.rating()], first), |earlier| (earlier.history.clone(), earlier.estimate));
        for game in &games[history.len() - 1..] {
            estimate = estimate.after(game.opponent, game.ending);
            history.push(estimate.rating());
        }
        Self { history, games, estimate }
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
        let place = self.games.iter().rposition(|rated| rated.id == game)?;
        Some((self.history[place], self.history[place + 1]))
    }
}
