//! A player of any rating, who errs as people do.

mod features;
mod foresight;
mod skill;
mod weights;

use rand::Rng;
use rand::seq::IndexedRandom;

pub use self::features::MoveFeatures;
use self::skill::Skill;
use crate::{Budget, Column, Game, Paused, Solver};

/// Looking further ahead than this many of a side's moves is slow in the opening, without the book.
const QUICK_HORIZON: u8 = 10;

/// A rating outside [`RatedPlayer::WEAKEST`] to [`RatedPlayer::STRONGEST`], or a text that is no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from 100 to 2000")]
pub struct RatingError;

/// A player whose strength is a rating on Elo's scale, where Beginner is 400. It gives each column
/// a chance and draws from them. The chances depend on the game and the rating alone.
///
/// ```
/// use four_engine::{Budget, Game, RatedPlayer, Solver};
///
/// let (game, mut solver) = ("17171".parse::<Game>()?, Solver::new());
/// let mut blocks = |player: RatedPlayer| Budget::unlimited(|budget| player.chances(&game, &mut solver, budget))[0];
/// assert!(blocks(RatedPlayer::new(100)?) < 0.6);
/// assert!(blocks(RatedPlayer::new(1200)?) > 0.95);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RatedPlayer {
    rating: u16,
}

impl RatedPlayer {
    /// Rated 100.
    pub const WEAKEST: Self = Self { rating: 100 };
    /// Rated 2000.
    pub const STRONGEST: Self = Self { rating: 2000 };

    /// The player with this rating.
    pub fn new(rating: u16) -> Result<Self, RatingError> {
        let player = Self { rating };
        (Self::WEAKEST..=Self::STRONGEST).contains(&player).then_some(player).ok_or(RatingError)
    }

    /// The player whose rating is nearest to this one.
    pub fn nearest(rating: f64) -> Self {
        Self { rating: rating.round() as u16 }.clamp(Self::WEAKEST, Self::STRONGEST)
    }

    /// 100 to 2000.
    pub const fn rating(self) -> u16 {
        self.rating
    }

    pub(super) fn needs_book(self) -> bool {
        Skill::at(self.rating).horizon() > QUICK_HORIZON
    }

    /// The chance that it plays each column, left to right. All are 0 once the game is over.
    pub fn chances(self, game: &Game, solver: &mut Solver, budget: &mut Budget) -> Result<[f64; 7], Paused> {
        let skill = Skill::at(self.rating);
        let endings = foresight::endings(game.position(), skill.horizon(), solver, budget)?;
        let weights = skill.weights();
        // The search for shortfalls takes most of the time, and the weakest players ignore its result.
        let shortfalls =
            if skill.judgement > 0.0 { foresight::shortfalls(game.position()) } else { [0.0; 7] };
        Ok(softmax(Column::ALL.map(|column| {
            let ending = endings[column.index()];
            Some(
                MoveFeatures::measure(game, column, ending)?.appeal(&weights) + skill.foresight(ending)
                    - skill.judgement * shortfalls[column.index()],
            )
        })))
    }

    /// A move drawn from [`RatedPlayer::chances`]; `None` once the game is over. A pause leaves
    /// `rng` as it was.
    pub fn choose(
        self,
        game: &Game,
        rng: &mut impl Rng,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        let chances = self.chances(game, solver, budget)?;
        Ok(Column::ALL.choose_weighted(rng, |column| chances[column.index()]).ok().copied())
    }
}

/// Chances that grow exponentially with appeal. A column without any has no chance.
fn softmax(appeals: [Option<f64>; 7]) -> [f64; 7] {
    let greatest = appeals.into_iter().flatten().fold(f64::MIN, f64::max);
    let odds = appeals.map(|appeal| Some((appeal? - greatest).exp()));
    let total: f64 = odds.into_iter().flatten().sum();
    odds.map(|odds| odds.map_or(0.0, |odds| odds / total))
}

impl std::str::FromStr for RatedPlayer {
    type Err = RatingError;

    fn from_str(text: &str) -> Result<Self, RatingError> {
        Self::new(text.trim_ascii().parse().map_err(|_| RatingError)?)
    }
}

impl std::fmt::Display for RatedPlayer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.rating.fmt(f)
    }
}
