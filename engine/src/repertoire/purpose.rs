//! A short reason that helps to remember an opening move. It is a fact about the board, and never a proof.

use crate::{Bitboard, Cell, Column, Direction, Position, lines_through};

/// What a move does. A row *suits* the first player if it is odd, and the second if it is even.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It takes the square where the opponent would complete four.
    Blocks,
    /// It threatens four on each of these squares at once, and only one can be blocked.
    TwoThreats(Bitboard),
    /// It threatens four on this square at once.
    Forces(Cell),
    /// It makes a threat on this square, which cannot be played yet, in a row that suits the mover.
    Threatens(Cell),
    /// The opponent's disc here would have made a threat on this square.
    Stops(Cell),
    /// It is the mover's second disc in these four squares, which hold none of the opponent's. With a third,
    /// `square` is a threat, in a row that suits the mover.
    Prepares {
        /// The four squares.
        line: Bitboard,
        /// One of the two that are empty. It cannot be played yet.
        square: Cell,
    },
    /// The disc is the mover's first in a row that suits them, and a line along that row is still open.
    ClaimsRow,
    /// It is the mover's second disc in these four squares, which hold none of the opponent's.
    Pairs(Bitboard),
    /// It is the mover's first disc in these four squares, in which the opponent has one.
    Spoils(Bitboard),
    /// So many lines of four through the disc hold none of the opponent's.
    Lines(usize),
}

impl Purpose {
    /// The most telling purpose of playing `column`; `None` if the move is not legal.
    pub fn of(position: Position, column: Column) -> Option<Self> {
        let (side, cell, after) =
            (position.side_to_move(), position.landing(column)?, position.play(column).ok()?);
        let disc = Bitboard::from(cell);
        if (position.threats(!side) & disc).any() {
            return Some(Self::Blocks);
        }
        if after.immediate_threats(side).count() > 1 {
            return Some(Self::TwoThreats(after.immediate_threats(side)));
        }
        let made = after.threats(side) - position.threats(side);
        let stopped =
            ((position.opponent | disc).completing_cells() & after.vacant()) - position.threats(!side);
        let open = || {
            Bitboard::LINES
                .into_iter()
                .filter(|line| line.contains(cell) && (*line & position.opponent).is_empty())
        };
        let row = Bitboard::row(cell.row);
        let is_claim = (disc & Bitboard::rows_suiting(side)).any()
            && (position.mover & row).is_empty()
            && open().any(|line| line.direction() == Direction::Across);
        // Ties go to the square nearest the disc, so that a mirrored move has the mirrored purpose.
        let lowest = |squares: Bitboard| squares.cells().min_by_key(|&square| rank(position, cell, square));
        let prepared = open()
            .filter(|&line| (line & position.mover).count() == 1 && line.direction() != Direction::Upright)
            .filter_map(|line| {
                Some((
                    line,
                    lowest((line & after.vacant() & Bitboard::rows_suiting(side)) - after.playable())?,
                ))
            })
            .min_by_key(|&(line, square)| {
                (line.direction() != Direction::Across, rank(position, cell, square))
            });

        let begun_by = |own: Bitboard, other: Bitboard| {
            let lines =
                Bitboard::LINES.into_iter().filter(|&line| line.contains(cell) && (line & other).is_empty());
            lines
                .filter(|&line| (line & own).count() == 1)
                .min_by_key(|&line| line.direction() == Direction::Upright)
        };

        let purpose = (lowest(after.immediate_threats(side)).map(Self::Forces))
            .or(lowest(made & Bitboard::rows_suiting(side)).map(Self::Threatens))
            .or(lowest(stopped & (after.playable() | Bitboard::rows_suiting(!side))).map(Self::Stops))
            .or(prepared.map(|(line, square)| Self::Prepares { line, square }))
            .or(lowest(stopped).map(Self::Stops))
            .or(is_claim.then_some(Self::ClaimsRow))
            .or(begun_by(position.mover, position.opponent).map(Self::Pairs))
            .or(begun_by(position.opponent, position.mover).map(Self::Spoils));
        Some(purpose.unwrap_or(Self::Lines(lines_through(position, cell, side))))
    }

    /// The squares to mark on the board.
    pub fn cells(self) -> Bitboard {
        match self {
            Self::Forces(square) | Self::Threatens(square) | Self::Stops(square) => square.into(),
            Self::Prepares { line, .. } | Self::Pairs(line) | Self::Spoils(line) => line,
            Self::TwoThreats(squares) => squares,
            Self::Blocks | Self::ClaimsRow | Self::Lines(_) => Bitboard::EMPTY,
        }
    }
}

fn rank(position: Position, disc: Cell, square: Cell) -> impl Ord + use<> {
    let place = position.centre_first().iter().position(|&column| column == square.column);
    (square.row, square.column.index().abs_diff(disc.column.index()), place)
}
