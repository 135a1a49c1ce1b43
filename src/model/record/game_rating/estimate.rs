//! Glicko-2, a game at a time.

use four_engine::{Player, RatedPlayer};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::model::game::tally::Ending;
use crate::model::record::experience::Experience;

/// The deviation is small because the computer's strength is well known.
const OPPONENT_DEVIATION: f64 = 30.0;
/// People improve, so the deviation stays high enough for each game to move the rating visibly.
const LEAST_DEVIATION: f64 = 80.0;
/// A rating with at most this deviation has settled. One game then moves it by 80 points or less.
const SETTLED_DEVIATION: f64 = 115.0;
/// Games against far stronger or weaker opponents say little, but after this many the rating settles all the same.
const SETTLING_GAMES: u32 = 30;
/// Left to itself, Glicko-2's volatility grows without limit over thousands of surprising results.
const MOST_VOLATILITY: f64 = 0.08;
/// After a break of more than this many days the rating is less certain, and after a year as uncertain as a newcomer's.
const SHORT_BREAK_DAYS: u64 = 30;
/// The cap is a little above the strongest opponent's rating, since no game can show more than that.
const HIGHEST: f64 = 2400.0;

#[derive(Clone, Copy)]
pub(super) struct Estimate {
    glicko: Glicko2Rating,
    /// How the latest even match ended.
    last_match: Option<Ending>,
    games_since_break: u32,
}

impl Estimate {
    /// A newcomer starts low, so that a child soon wins a game.
    pub(super) const NEWCOMER: Self = Self {
        glicko: Glicko2Rating { rating: 500.0, deviation: 400.0, volatility: 0.06 },
        last_match: None,
        games_since_break: 0,
    };

    /// People misjudge themselves, so this estimate is as uncertain as a newcomer's.
    pub(super) fn of(experience: Experience) -> Self {
        let rating = experience.first_rating().into();
        Self { glicko: Glicko2Rating { rating, ..Self::NEWCOMER.glicko }, ..Self::NEWCOMER }
    }

    pub(super) fn rating(self) -> u16 {
        self.glicko.rating.round() as u16
    }

    pub(super) fn is_provisional(self) -> bool {
        self.glicko.deviation > SETTLED_DEVIATION
    }

    /// People change while they are away, so the games after a long break outweigh those before it.
    pub(super) fn after_break(mut self, days: u64) -> Self {
        if days > SHORT_BREAK_DAYS {
            let most = Self::NEWCOMER.glicko.deviation;
            let added = most * ((days - SHORT_BREAK_DAYS) as f64 / 365.0).sqrt();
            self.glicko.deviation = self.glicko.deviation.hypot(added).min(most);
            self.games_since_break = 0;
        }
        self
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
            // While even matches keep ending the same way, the rating may still be far off. So the deviation shrinks
            // only when the ending changes.
            if self.last_match.replace(ending).is_none_or(|last| last == ending) {
                next.deviation = self.glicko.deviation;
            }
        }
        next.rating = next.rating.clamp(RatedPlayer::WEAKEST.rating().into(), HIGHEST);
        self.games_since_break = self.games_since_break.saturating_add(1);
        let is_settling = self.is_provisional() && self.games_since_break < SETTLING_GAMES;
        let most_deviation = if is_settling { f64::INFINITY } else { SETTLED_DEVIATION };
        next.deviation = next.deviation.clamp(LEAST_DEVIATION, most_deviation);
        next.volatility = next.volatility.min(MOST_VOLATILITY);
        Self { glicko: next, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deviation_after(endings: &[Ending]) -> f64 {
        let even_match = |estimate: Estimate, &ending| {
            estimate.after(RatedPlayer::nearest(estimate.rating().into()).into(), ending)
        };
        endings.iter().fold(Estimate::NEWCOMER, even_match).glicko.deviation
    }

    #[test]
    fn only_a_different_ending_shortens_the_steps() {
        use Ending::{Loss, Win};
        assert_eq!(deviation_after(&[Win, Win]), deviation_after(&[]));
        assert!(deviation_after(&[Loss, Win]) < deviation_after(&[Loss]));
        assert_eq!(deviation_after(&[Loss, Win, Win, Win]), deviation_after(&[Loss, Win]));
        assert!(deviation_after(&[Loss, Win, Win, Loss]) < deviation_after(&[Loss, Win]));
    }
}
