//! The computer's players: six levels, and one of any rating.

mod evaluation;
mod expert;
mod minimax;
mod player;
mod rated;

use std::fmt;
use std::str::FromStr;

use rand::Rng;
use rand::seq::IndexedRandom;

use self::minimax::Minimax;
pub use self::player::{Player, UnknownPlayer};
pub use self::rated::{MoveFeatures, RatedPlayer, RatingError};
use crate::{Bitboard, Budget, Column, Paused, Position, Solver};

/// How well the computer plays. Stronger levels compare greater.
///
/// ```
/// use four_engine::{Budget, Column, Game, Level, Solver};
///
/// let (position, mut solver) = ("17171".parse::<Game>()?.position(), Solver::new());
/// let block = Budget::unlimited(|budget| Level::Classic.choose_seeded(position, 7, &mut solver, budget));
/// assert_eq!(block, Column::from_number(1));
/// # Ok::<(), four_engine::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Takes a win and blocks across and up, but overlooks diagonals and has no plan.
    Beginner,
    /// Looks at its move and the reply, and is not choosy.
    Easy,
    /// Looks five moves ahead.
    #[default]
    Classic,
    /// Looks eight moves ahead, and knows which threats last.
    Hard,
    /// Hard, with an eye for every forced win of up to fourteen of the winner's moves.
    Expert,
    /// Always plays a move with the best exact score.
    Perfect,
}

/// A text that names no level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are beginner, easy, classic, hard, expert and perfect")]
pub struct UnknownLevel;

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 6] =
        [Self::Beginner, Self::Easy, Self::Classic, Self::Hard, Self::Expert, Self::Perfect];

    /// The name in links and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Classic => "classic",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Perfect => "perfect",
        }
    }

    /// Its strength on the scale of [`RatedPlayer`], as `four-engine ladder` measures it.
    pub const fn rating(self) -> u16 {
        match self {
            Self::Beginner => 400,
            Self::Easy => 680,
            Self::Classic => 1070,
            Self::Hard => 1300,
            Self::Expert => 1510,
            Self::Perfect => 2000,
        }
    }

    /// This level's move; `None` once the game is over.
    ///
    /// Only Expert and Perfect use the solver and the budget. A pause leaves `rng` as it was, so
    /// the move does not depend on how the search was sliced.
    pub fn choose<R: Rng + Clone>(
        self,
        position: Position,
        rng: &mut R,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        // Trying the columns in a random order spares Perfect the search for all its best moves.
        if self == Self::Perfect && !position.is_over() && self.urgent_cells(position).is_empty() {
            let mut trial = rng.clone();
            let column = solver.random_best_move(position, &mut trial, budget)?;
            *rng = trial;
            return Ok(column);
        }
        Ok(self.options(position, solver, budget)?.choose(rng).copied())
    }

    /// The moves among which it chooses, each as likely as another.
    fn options(
        self,
        position: Position,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Vec<Column>, Paused> {
        let urgent = self.urgent_cells(position);
        Ok(match self {
            _ if position.is_over() => Vec::new(),
            _ if urgent.any() => urgent.cells().map(|cell| cell.column).collect(),
            Self::Beginner => position.children().map(|(column, _)| column).collect(),
            Self::Easy => Minimax::EASY.near_best(position, &Column::ALL),
            Self::Classic => Minimax::CLASSIC.near_best(position, &Column::ALL),
            Self::Hard => Minimax::HARD.near_best(position, &Column::ALL),
            Self::Expert => {
                Minimax::HARD.near_best(position, &expert::sound_moves(position, solver, budget)?)
            }
            Self::Perfect => {
                let scores = solver.column_scores(position, budget)?;
                let best = scores.into_iter().max().flatten();
                Column::ALL.into_iter().filter(|column| scores[column.index()] == best).collect()
            }
        })
    }

    /// [`Level::choose`] with a plain number for its randomness. The same seed gives the same move in
    /// the same position, and one seed serves for a whole game.
    pub fn choose_seeded(
        self,
        position: Position,
        seed: u64,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<Option<Column>, Paused> {
        // Without the position, every move of a game would draw the same number.
        let seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ position.key();
        self.choose(position, &mut crate::seeded_rng(seed), solver, budget)
    }

    /// The cells where it wins at once, or else the threats that it sees and must block. These need no search.
    fn urgent_cells(self, position: Position) -> Bitboard {
        let side = position.side_to_move();
        let wins = position.immediate_threats(side);
        if wins.any() {
            return wins;
        }
        let sees =
            |threat: &Bitboard| self != Self::Beginner || (position.opponent | *threat).has_straight_four();
        position
            .immediate_threats(!side)
            .singles()
            .filter(sees)
            .fold(Bitboard::EMPTY, |seen, threat| seen | threat)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(name: &str) -> Result<Self, UnknownLevel> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name.trim_ascii()))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
