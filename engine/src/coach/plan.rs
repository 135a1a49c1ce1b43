//! Rules that a person can follow to the end of a game.

use super::threats::{columns, must_block, safe_moves};
use crate::{Bitboard, Cell, Column, Game, Position};

/// What to do when nothing is urgent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanRule {
    /// Play on top of the opponent's last disc. Failing that, on an even row.
    SameColumn,
    /// Play on an even row, on top of the opponent's last disc if that is one. This is Victor
    /// Allis's claimeven, with the odd squares paired off.
    EvenRows,
}

/// A way to choose every remaining move. The first step that offers a move decides:
///
/// 1. Complete four.
/// 2. Block the opponent's four.
/// 3. Make two threats at once, side by side or one on top of the other.
/// 4. Take the `grab` square.
/// 5. Follow the `rule`, never directly under a threat of either side.
/// 6. Play anywhere that is not directly under a threat; failing that, under one's own.
///
/// Steps 3 and 4 never go directly under a threat of the opponent. Where a step offers several
/// moves, a plan in an [`Explanation`](crate::Explanation) is proved for each of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The usual answer.
    pub rule: PlanRule,
    /// One square to take as soon as a disc can land there.
    pub grab: Option<Cell>,
}

/// The step of a [`Plan`] that decides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanStep {
    /// Complete four.
    Four,
    /// Block the opponent's four.
    Block,
    /// Make two threats at once.
    TwoThreats,
    /// Take the plan's square.
    Grab,
    /// Play on top of the last disc.
    OnTop,
    /// Take a safe square in row 2, 4 or 6.
    EvenRow,
    /// Take any safe square.
    SafeSquare,
    /// No square is safe, so play under a threat, one's own if possible.
    UnderThreat,
}

/// What a [`Plan`] says to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlanMove {
    /// The step that decides.
    pub step: PlanStep,
    /// Where the disc may land. Any of them will do.
    pub squares: Bitboard,
}

impl PlanMove {
    /// The columns that may be played, left to right.
    pub fn columns(self) -> impl Iterator<Item = Column> {
        columns(self.squares)
    }
}

impl PlanStep {
    /// Its name in lower case, such as `on-top`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::Block => "block",
            Self::TwoThreats => "two-threats",
            Self::Grab => "grab",
            Self::OnTop => "on-top",
            Self::EvenRow => "even-row",
            Self::SafeSquare => "safe-square",
            Self::UnderThreat => "under-threat",
        }
    }

    const fn is_urgent(self) -> bool {
        matches!(self, Self::Four | Self::Block | Self::TwoThreats)
    }
}

impl Plan {
    /// The follow-up rule, to which the [`Repertoire`](crate::Repertoire) lists the exceptions.
    pub const FOLLOW_UP: Self = Self { rule: PlanRule::SameColumn, grab: None };

    /// The moves that the plan allows after the opponent has played in `last`, left to right.
    pub fn moves(self, position: Position, last: Column) -> impl Iterator<Item = Column> {
        let on_top = position.playable() & Bitboard::column(last);
        columns(if position.is_over() { Bitboard::EMPTY } else { self.cells(position, on_top) })
    }

    /// The move for the side to move in `game`; `None` once it is over. Where the last steps leave a choice, it is
    /// the column nearest the middle, or either of two that are as near.
    ///
    /// ```
    /// use four_engine::{Plan, PlanStep};
    ///
    /// let advice = Plan::FOLLOW_UP.advice(&"42".parse()?).unwrap();
    /// assert_eq!((advice.step, advice.columns().map(|column| column.number()).collect()), (PlanStep::OnTop, vec![2]));
    /// # Ok::<(), four_engine::ReadError>(())
    /// ```
    pub fn advice(self, game: &Game) -> Option<PlanMove> {
        self.advice_after(game.position(), game.cells().last().map(|cell| cell.column))
    }

    /// [`Plan::advice`] for a position whose last disc fell in `last`.
    pub fn advice_after(self, position: Position, last: Option<Column>) -> Option<PlanMove> {
        let on_top = position.playable() & last.map_or(Bitboard::EMPTY, Bitboard::column);
        let (step, mut squares) = (!position.is_over()).then(|| self.step(position, on_top))?;
        if !step.is_urgent() {
            let pair =
                |column: Column| squares & (Bitboard::column(column) | Bitboard::column(column.mirrored()));
            squares = Column::CENTRE_FIRST.into_iter().map(pair).find(|pair| pair.any())?;
        }
        Some(PlanMove { step, squares })
    }

    #[inline]
    pub(super) fn cells(self, position: Position, on_top: Bitboard) -> Bitboard {
        self.step(position, on_top).1
    }

    #[inline]
    fn step(self, position: Position, on_top: Bitboard) -> (PlanStep, Bitboard) {
        let playable = position.playable();
        let own_threats = position.mover.completing_cells() & position.vacant();
        if (own_threats & playable).any() {
            return (PlanStep::Four, own_threats & playable);
        }
        let blocks = must_block(position);
        if blocks.any() {
            return (PlanStep::Block, blocks);
        }
        let safe = safe_moves(position);
        let calm = safe - own_threats.below();
        let even = calm & Bitboard::EVEN_ROWS;
        let steps = [
            (PlanStep::TwoThreats, double_threats(position, safe)),
            (PlanStep::Grab, safe & self.grab.map_or(Bitboard::EMPTY, Bitboard::from)),
            (PlanStep::OnTop, on_top & if self.rule == PlanRule::SameColumn { calm } else { even }),
            (PlanStep::EvenRow, even),
            (PlanStep::SafeSquare, calm),
            (PlanStep::UnderThreat, safe),
        ];
        steps.into_iter().find(|step| step.1.any()).unwrap_or((PlanStep::UnderThreat, playable))
    }
}

/// Those of `moves` after which one block is not enough.
#[inline]
fn double_threats(position: Position, moves: Bitboard) -> Bitboard {
    let mut doubles = Bitboard::EMPTY;
    for cell in moves.singles() {
        let after = position.with_disc(cell);
        let threats = after.opponent.completing_cells() & after.vacant();
        let urgent = threats & after.playable();
        if urgent.has_several() || (urgent & threats.below()).any() {
            doubles |= cell;
        }
    }
    doubles
}
