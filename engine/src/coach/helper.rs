//! A helper for the weaker of two people, which warns of the plainest slips before they are made.

use super::threats::must_block;
use crate::{Bitboard, Cell, Column, Position};

/// How much a helper sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
pub enum Helper {
    /// It warns of a missed four, a missed block and a move under a threat.
    Basic,
    /// It also warns of a move that allows two threats at once.
    Strong,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The mover could make four on this square.
    MissesFour(Cell),
    /// The other side can make four on this square, and a block would stop that.
    MissesBlock(Cell),
    /// The move lets the other side make four on this square, just above it.
    UnderThreat(Cell),
    /// The other side can then make two threats, side by side or stacked.
    AllowsTwoThreats {
        /// The move that makes them.
        reply: Cell,
        /// The squares that it threatens.
        threats: Bitboard,
    },
}

/// The rating points that each helper adds to a player of 200, 400 and so on. `four-engine helpers` measures them.
const GAINS: [[u16; 2]; 6] = [[350, 415], [220, 260], [100, 155], [35, 70], [0, 15], [0, 0]];
const RATING_STEP: u16 = 200;

impl Helper {
    /// The weaker one first.
    pub const ALL: [Self; 2] = [Self::Basic, Self::Strong];

    /// Its warning about playing `column`. It has none if every other move is as bad.
    ///
    /// ```
    /// use four_engine::{Column, Game, Helper, Warning};
    ///
    /// let (open_two, edge) = ("445".parse::<Game>()?.position(), Column::ALL[0]);
    /// assert_eq!(Helper::Basic.warning(open_two, edge), None);
    /// assert!(matches!(Helper::Strong.warning(open_two, edge), Some(Warning::AllowsTwoThreats { .. })));
    /// # Ok::<(), four_engine::ReadError>(())
    /// ```
    pub fn warning(self, position: Position, column: Column) -> Option<Warning> {
        let after = position.play(column).ok().filter(|after| !after.is_over())?;
        if let Some(four) = fours(position).cells().next() {
            return Some(Warning::MissesFour(four));
        }
        let mut others = position.children().map(|(_, other)| other).filter(|&other| fours(other).is_empty());
        match (fours(after) & must_block(position)).cells().chain(fours(after).cells()).next() {
            Some(square) if square.column == column => others.next().map(|_| Warning::UnderThreat(square)),
            Some(square) => others.next().map(|_| Warning::MissesBlock(square)),
            None if self == Self::Basic => None,
            None => two_threats(after).filter(|_| others.any(|other| two_threats(other).is_none())),
        }
    }

    /// The gap in rating that it makes up for a player of this rating who heeds every warning.
    pub fn gain(self, rating: u16) -> u16 {
        let (row, beyond) =
            (rating.max(RATING_STEP) / RATING_STEP - 1, rating.max(RATING_STEP) % RATING_STEP);
        let [below, above] =
            [row, row + 1].map(|row| GAINS.get(usize::from(row)).map_or(0, |gains| gains[self as usize]));
        below - (below.saturating_sub(above) * beyond) / RATING_STEP
    }

    /// The helper that brings the weaker of two ratings nearest to the stronger, unless they are nearer without one.
    pub fn to_even_out(weaker: u16, stronger: u16) -> Option<Self> {
        let gap_left = |helper: &Option<Self>| {
            weaker.saturating_add(helper.map_or(0, |helper| helper.gain(weaker))).abs_diff(stronger)
        };
        [None, Some(Self::Strong), Some(Self::Basic)].into_iter().min_by_key(gap_left).flatten()
    }
}

/// Where the side to move can make four.
fn fours(position: Position) -> Bitboard {
    position.immediate_threats(position.side_to_move())
}

/// A way for the side to move to make two threats, of which only one can be blocked.
fn two_threats(position: Position) -> Option<Warning> {
    position.children().find_map(|(column, after)| {
        let (urgent, all) = (must_block(after), after.threats(position.side_to_move()));
        let stacked = all.cells().filter(|&square| (Bitboard::from(square).below() & urgent).any());
        let threats = urgent | stacked.collect();
        (threats.has_several() && fours(after).is_empty())
            .then_some(Warning::AllowsTwoThreats { reply: position.landing(column)?, threats })
    })
}
