//! The game rating, worked out from the unaided games against the computer in the order in which they happened.

mod estimate;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use four_engine::{Player, RatedPlayer};

use self::estimate::Estimate;
use crate::model::clock::Time;
use crate::model::game::tally::Ending;
use crate::model::record::fact::{Fact, FactKind};
use crate::model::record::facts::Facts;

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
    time: Time,
    opponent: Player,
    ending: Ending,
}

impl RatedGame {
    fn of(fact: &Fact, facts: &Facts) -> Option<Self> {
        let time = fact.time;
        if let FactKind::Forfeit { game: id, computer: opponent } = fact.kind {
            let was_finished_unaided = facts.game(id).is_some_and(|game| game.unaided_ending.is_some());
            return (!was_finished_unaided).then_some(Self { id, time, opponent, ending: Ending::Loss });
        }
        let game = fact.game().filter(|game| game.counts())?;
        Some(Self { id: fact.id, time, opponent: game.rival.computer()?, ending: game.unaided_ending? })
    }
}

impl GameRating {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.rederived(Self::derive)
    }

    /// Continues from the `earlier` rating where possible, so that a long record does not slow the end of a game.
    fn derive(facts: &Facts, earlier: Option<&Self>) -> Self {
        let first = facts.experience().map_or(Estimate::NEWCOMER, Estimate::of);
        let games: Vec<RatedGame> = facts.iter().filter_map(|fact| RatedGame::of(fact, facts)).collect();
        let (mut history, mut estimate) = earlier
            .filter(|earlier| earlier.history[0] == first.rating() && games.starts_with(&earlier.games))
            .map_or((vec![first.rating()], first), |earlier| (earlier.history.clone(), earlier.estimate));
        for (place, game) in games.iter().enumerate().skip(history.len() - 1) {
            if let Some(last) = games[..place].last() {
                estimate = estimate.after_break(game.time.days_since(last.time));
            }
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

    /// Whether too few recent games are behind the rating for it to be trusted.
    pub(crate) fn is_provisional(&self) -> bool {
        self.estimate.is_provisional()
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
