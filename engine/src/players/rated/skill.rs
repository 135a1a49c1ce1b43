//! How a rating turns into weights.

use super::features::{MoveFeatures, NEAR_HORIZON};
use super::weights::WEIGHTS;
use crate::Verdict;

/// What each move between a forced ending and the limit of sight adds to a column's appeal.
const CLARITY_PER_MOVE: f64 = 1.5;
/// No game has more moves for one side.
const LONGEST_GAME: u8 = 21;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// The factor for the weights that were fitted to casual visitors.
    casual: f64,
    /// The factor for the weights that were fitted to regulars.
    regular: f64,
    /// How much appeal a column loses for looking worse in a short search.
    pub judgement: f64,
    /// The player sees forced endings that are nearer than so many moves. Nearer ones count for more.
    sight: f64,
}

const fn skill(casual: f64, regular: f64, judgement: f64, sight: f64) -> Skill {
    Skill { casual, regular, judgement, sight }
}

/// The skill at each rating of 100, 200 and so on; ratings in between are interpolated. The rows are tuned so
/// that `four-engine ladder` shows about 76% of the points for a lead of 200.
const ROWS: [Skill; 20] = [
    skill(0.32, 0.0, 0.0, 0.0),
    skill(0.53, 0.0, 0.0, 0.0),
    skill(0.8, 0.0, 0.0, 0.0),
    skill(0.93, 0.07, 0.0, 0.0),
    skill(0.53, 0.47, 0.0, 0.0),
    skill(0.1, 0.9, 0.0, 0.0),
    skill(0.0, 1.0, 0.65, 1.0),
    skill(0.0, 1.0, 1.4, 1.0),
    skill(0.0, 1.0, 2.4, 1.35),
    skill(0.0, 1.0, 3.45, 1.8),
    skill(0.0, 1.0, 4.0, 8.0),
    skill(0.0, 1.0, 4.0, 11.9),
    skill(0.0, 1.0, 4.0, 14.0),
    skill(0.0, 1.0, 4.0, 15.5),
    skill(0.0, 1.0, 4.0, 16.6),
    skill(0.0, 1.0, 4.0, 17.7),
    skill(0.0, 1.0, 4.0, 18.65),
    skill(0.0, 1.0, 4.0, 19.55),
    skill(0.0, 1.0, 4.0, 20.3),
    skill(0.0, 1.0, 4.0, 23.0),
];

impl Skill {
    pub(super) fn at(rating: u16) -> Self {
        let row = usize::from(rating / 100 - 1);
        let (below, above) = (ROWS[row], *ROWS.get(row + 1).unwrap_or(&ROWS[row]));
        let between = |part: fn(Self) -> f64| {
            part(below) + (part(above) - part(below)) * f64::from(rating % 100) / 100.0
        };
        skill(between(|s| s.casual), between(|s| s.regular), between(|s| s.judgement), between(|s| s.sight))
    }

    pub(super) fn weights(self) -> [f64; MoveFeatures::COUNT] {
        WEIGHTS.map(|(_, casual, regular)| {
            (self.casual * f64::from(casual) + self.regular * f64::from(regular)) / 1000.0
        })
    }

    /// How many of a side's moves ahead the endings have to be known.
    pub(super) fn horizon(self) -> u8 {
        (self.sight as u8).clamp(NEAR_HORIZON, LONGEST_GAME)
    }

    pub(super) fn foresight(self, ending: Option<Verdict>) -> f64 {
        let clarity = |moves: u8| CLARITY_PER_MOVE * (self.sight - f64::from(moves)).max(0.0);
        match ending {
            Some(Verdict::WinsIn(moves)) => clarity(moves),
            Some(Verdict::LosesIn(moves)) => -clarity(moves),
            Some(Verdict::Draws) | None => 0.0,
        }
    }
}
