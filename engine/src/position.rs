//! The board and its rules.

use crate::{Bitboard, Cell, Column, Side};

/// The discs on the board. It can only be reached by legal moves from the empty board.
///
/// A position never changes: a move gives a new one. It prints as a diagram.
///
/// ```
/// use four_engine::{Column, Position, Side};
///
/// let position = Position::new().play(Column::CENTRE)?;
/// assert_eq!(position.side_to_move(), Side::Second);
/// assert!(position.to_string().ends_with("...x..."));
/// # Ok::<(), four_engine::IllegalMove>(())
/// ```
#[must_use = "a move gives a new position and leaves the old one as it was"]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The discs of the side to move.
    pub(crate) mover: Bitboard,
    /// The discs of the side that has just moved.
    pub(crate) opponent: Bitboard,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Four or more in a line.
    Won {
        /// Whose discs they are.
        winner: Side,
        /// Every disc of every line that the last move made.
        line: Bitboard,
    },
    /// 42 discs and no line.
    Draw,
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// The game has been won or drawn.
    #[error("the game is already over")]
    GameOver,
}

impl Position {
    /// The number of cells, and so the length of the longest game.
    pub const CELLS: usize = 42;

    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many discs have been dropped.
    pub fn disc_count(self) -> usize {
        self.occupied().count() as usize
    }

    /// Whose turn it is.
    pub fn side_to_move(self) -> Side {
        Side::after(self.disc_count())
    }

    /// One side's discs.
    pub fn discs(self, side: Side) -> Bitboard {
        if side == self.side_to_move() { self.mover } else { self.opponent }
    }

    /// Whose disc lies in a cell.
    pub fn at(self, cell: Cell) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.discs(side).contains(cell))
    }

    /// Where a disc dropped in this column lands, unless the column is full.
    pub fn landing(self, column: Column) -> Option<Cell> {
        (self.playable() & Bitboard::column(column)).cells().next()
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        if self.opponent.has_four() {
            Some(Outcome::Won { winner: !self.side_to_move(), line: self.opponent.fours() })
        } else {
            self.vacant().is_empty().then_some(Outcome::Draw)
        }
    }

    /// Whether the game has been won or drawn.
    pub fn is_over(self) -> bool {
        self.opponent.has_four() || self.vacant().is_empty()
    }

    /// The position after a disc is dropped in this column. The compiler warns if it is not used:
    ///
    /// ```compile_fail
    /// #![deny(unused_must_use)]
    /// let position = four_engine::Position::new();
    /// position.play(four_engine::Column::CENTRE).unwrap();
    /// ```
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        let cell = self.playable() & Bitboard::column(column);
        if self.is_over() {
            Err(IllegalMove::GameOver)
        } else if cell.is_empty() {
            Err(IllegalMove::ColumnFull(column))
        } else {
            Ok(self.with_disc(cell))
        }
    }

    /// Each legal move with the position after it, from the centre outwards.
    pub fn children(self) -> impl Iterator<Item = (Column, Self)> {
        let playable = if self.is_over() { Bitboard::EMPTY } else { self.playable() };
        Column::CENTRE_FIRST.into_iter().filter_map(move |column| {
            let cell = playable & Bitboard::column(column);
            cell.any().then(|| (column, self.with_disc(cell)))
        })
    }

    /// The empty cells where a side's disc would complete four, whether or not one can land there yet.
    pub fn threats(self, side: Side) -> Bitboard {
        self.discs(side).completing_cells() & self.vacant()
    }

    /// The threats of a side on which the next disc can land.
    pub fn immediate_threats(self, side: Side) -> Bitboard {
        self.threats(side) & self.playable()
    }

    /// Whether `side` can force a four with at most `moves` more discs of its own. It tries every line, so it suits only
    /// a few moves.
    ///
    /// ```
    /// use four_engine::{Game, Side};
    ///
    /// let open_two = "4455".parse::<Game>()?.position();
    /// assert!(open_two.can_force_four(Side::First, 2) && !open_two.can_force_four(Side::First, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn can_force_four(self, side: Side, moves: usize) -> bool {
        if moves == 0 || self.is_over() {
            false
        } else if self.side_to_move() == side {
            self.immediate_threats(side).any()
                || self.children().any(|(_, next)| next.can_force_four(side, moves - 1))
        } else {
            self.children().all(|(_, next)| next.can_force_four(side, moves))
        }
    }

    /// The position seen in a mirror.
    pub fn mirrored(self) -> Self {
        Self { mover: self.mover.mirrored(), opponent: self.opponent.mirrored() }
    }

    /// A number that this position shares with its mirror and with no other. It is never 0.
    #[inline(always)]
    pub fn key(self) -> u64 {
        self.mover.key(self.occupied())
    }

    /// This is true of exactly one of a position and its mirror, unless they are the same.
    pub(crate) fn leans_left(self) -> bool {
        self.occupied().lean().then(self.mover.lean()).is_lt()
    }

    /// The columns from the centre outwards, in an order that a mirror reverses.
    pub(crate) fn centre_first(self) -> [Column; 7] {
        if self.leans_left() { Column::CENTRE_FIRST.map(Column::mirrored) } else { Column::CENTRE_FIRST }
    }

    /// Whether the side to move can complete four at once.
    pub(crate) fn can_win_now(self) -> bool {
        (self.mover.completing_cells() & self.playable()).any()
    }

    pub(crate) fn occupied(self) -> Bitboard {
        self.mover | self.opponent
    }

    pub(crate) fn vacant(self) -> Bitboard {
        !self.occupied()
    }

    pub(crate) fn playable(self) -> Bitboard {
        self.occupied().landing_cells()
    }

    /// `cell` must be one playable cell.
    pub(crate) fn with_disc(self, cell: Bitboard) -> Self {
        Self { mover: self.opponent, opponent: self.mover | cell }
    }
}
