//! Glicko-2, a game at a time.

use four_engine::{Player, RatedPlayer};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::model::tally::Ending;

/// The computer's strength is known well.
const OPPONENT_DEVIATION: f64 = 30.0;
/// People improve, so a game always moves the rating by a step that can be seen.
const LEAST_DEVIATION: f64 = 80.0;
/// Somewhat above the strongest opponent, whom nobody can beat by more.
const HIGHEST: f64 = 2400.0;

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    glicko: Glicko2Rating,
    /// Whether an even match has been won, and whether one has been lost. A draw is both.
    has_won: bool,
    has_lost: bool,
}

impl Estimate {
    /// It starts low, so that a child soon wins a game.
    pub(super) const NEWCOMER: Self = Self {
        glicko: Glicko2Rating { rating: 500.0, deviation: 350.0, volatility: 0.06 },
        has_won: false,
        has_lost: false,
    };

    pub(super) fn rating(self) -> u16 {
        self.glicko.rating.round() as u16
    }

    pub(super) fn after(mut self, opponent: Player, ending: Ending) -> Self {
        let other =
            Glicko2Rating { rating: opponent.rating().into(), deviation: OPPONENT_DEVIATION, ..self.glicko };
        let outcome = match ending {
            Ending::Win => Outcomes::WIN,
            Ending::Draw => Outcomes::DRAW,
            Ending::Loss => Outcomes::LOSS,
        };
        let mut next = glicko2(&self.glicko, &other, &outcome, &Glicko2Config::new()).0;
        if matches!(opponent, Player::Rated(_)) {
            self.has_won |= ending != Ending::Loss;
            self.has_lost |= ending != Ending::Win;
            // Until even matches have gone both ways the player may be far off, so the steps stay long.
            if !(self.has_won && self.has_lost) {
                next.deviation = self.glicko.deviation;
            }
        }
        next.rating = next.rating.clamp(RatedPlayer::WEAKEST.rating().into(), HIGHEST);
        next.deviation = next.deviation.max(LEAST_DEVIATION);
        Self { glicko: next, ..self }
    }
}
