//! What a person notices about a move.

use super::{foresight, softmax};
use crate::bitboard::Direction;
use crate::{Bitboard, Budget, Cell, Column, Game, Paused, Position, Side, Solver, Verdict};

/// The features look this many of a side's moves ahead.
pub(super) const NEAR_HORIZON: u8 = 4;

/// What [`RatedPlayer`](super::RatedPlayer) weighs about one move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoveFeatures {
    /// In the order of [`MoveFeatures::names`].
    pub values: [f64; Self::COUNT],
}

impl MoveFeatures {
    /// How many features a move has.
    pub const COUNT: usize = FEATURES.len();

    /// What each feature measures.
    pub fn names() -> [&'static str; Self::COUNT] {
        FEATURES.map(|(name, _)| name)
    }

    /// The features of each column; `None` where that is not a legal move.
    pub fn of_columns(
        game: &Game,
        solver: &mut Solver,
        budget: &mut Budget,
    ) -> Result<[Option<Self>; 7], Paused> {
        let endings = foresight::endings(game.position(), NEAR_HORIZON, solver, budget)?;
        Ok(Column::ALL.map(|column| Self::measure(game, column, endings[column.index()])))
    }

    /// The chance of each column for a player who has these weights and no further foresight.
    pub fn chances(columns: &[Option<Self>; 7], weights: &[f64]) -> [f64; 7] {
        softmax(columns.each_ref().map(|features| Some(features.as_ref()?.appeal(weights))))
    }

    pub(super) fn appeal(&self, weights: &[f64]) -> f64 {
        weights.iter().zip(&self.values).map(|(weight, value)| weight * value).sum()
    }

    pub(super) fn measure(game: &Game, column: Column, ending: Option<Verdict>) -> Option<Self> {
        let before = game.position();
        let mut latest = game.cells().iter().rev().copied();
        let candidate = Move {
            before,
            after: before.play(column).ok()?,
            cell: before.landing(column)?,
            their_last: latest.next(),
            own_last: latest.next(),
            ending,
        };
        Some(Self { values: FEATURES.map(|(_, measure)| measure(&candidate)) })
    }
}

type Feature = (&'static str, fn(&Move) -> f64);

use Direction::{Across, Diagonal, Upright};
use Whose::{Own, Theirs};

const FEATURES: [Feature; 53] = [
    ("centre column", |m| (m.off_centre() == 0).into()),
    ("next to the centre", |m| (m.off_centre() == 1).into()),
    ("edge column", |m| (m.off_centre() == 3).into()),
    ("centre on an empty board", |m| (m.off_centre() == 0 && m.their_last.is_none()).into()),
    ("off centre early on", |m| f64::from(m.off_centre()) * (-(m.before.disc_count() as f64) / 8.0).exp()),
    ("bottom row", |m| (m.cell.row.number() == 1).into()),
    ("top row", |m| (m.cell.row.number() == 6).into()),
    ("height", |m| m.cell.row.index() as f64 / 5.0),
    ("on their last disc", |m| (m.columns_from(m.their_last) == Some(0)).into()),
    ("on own last disc", |m| (m.columns_from(m.own_last) == Some(0)).into()),
    ("touches their last disc", |m| m.touches(m.their_last).into()),
    ("touches own last disc", |m| m.touches(m.own_last).into()),
    ("columns from their last disc", |m| f64::from(m.columns_from(m.their_last).unwrap_or(0)) / 3.0),
    ("columns from own last disc", |m| f64::from(m.columns_from(m.own_last).unwrap_or(0)) / 3.0),
    ("on an own disc", |m| (m.disc().below() & m.discs(Own)).any().into()),
    ("own neighbours", |m| m.neighbours(Own)),
    ("their neighbours", |m| m.neighbours(Theirs)),
    ("makes two across", |m| m.joins(Own, 1, Across)),
    ("makes two on a diagonal", |m| m.joins(Own, 1, Diagonal)),
    ("makes two upright", |m| m.joins(Own, 1, Upright)),
    ("makes three across", |m| m.joins(Own, 2, Across)),
    ("makes three on a diagonal", |m| m.joins(Own, 2, Diagonal)),
    ("makes three upright", |m| m.joins(Own, 2, Upright)),
    ("wins across", |m| m.joins(Own, 3, Across)),
    ("wins on a diagonal", |m| m.joins(Own, 3, Diagonal)),
    ("wins upright", |m| m.joins(Own, 3, Upright)),
    ("stops one across", |m| m.joins(Theirs, 1, Across)),
    ("stops one on a diagonal", |m| m.joins(Theirs, 1, Diagonal)),
    ("stops one upright", |m| m.joins(Theirs, 1, Upright)),
    ("stops two across", |m| m.joins(Theirs, 2, Across)),
    ("stops two on a diagonal", |m| m.joins(Theirs, 2, Diagonal)),
    ("stops two upright", |m| m.joins(Theirs, 2, Upright)),
    ("blocks across", |m| m.joins(Theirs, 3, Across)),
    ("blocks on a diagonal", |m| m.joins(Theirs, 3, Diagonal)),
    ("blocks upright", |m| m.joins(Theirs, 3, Upright)),
    ("blocks with a win at hand", |m| (m.is_threat_of(Theirs) && m.before.can_win_now()).into()),
    ("open lines through the square", |m| m.lines(Own).count() as f64 / 5.0),
    ("their open lines through the square", |m| m.lines(Theirs).count() as f64 / 5.0),
    ("under their threat", |m| m.is_under(m.threats(Theirs)).into()),
    ("under own threat", |m| m.is_under(m.threats(Own)).into()),
    ("opens a square that makes them three", |m| m.above_makes_three(Theirs).into()),
    ("opens a square that makes own three", |m| m.above_makes_three(Own).into()),
    ("threatens to win", |m| (m.new_threats() & m.after.playable()).any().into()),
    ("lasting threat", |m| (m.new_threats() - m.after.playable()).any().into()),
    ("lasting threat on own row", |m| ((m.new_threats() - m.after.playable()) & m.rows(Own)).any().into()),
    ("lands on own row", |m| m.rows(Own).contains(m.cell).into()),
    ("wins in 2", |m| (m.ending == Some(Verdict::WinsIn(2))).into()),
    ("wins in 3", |m| (m.ending == Some(Verdict::WinsIn(3))).into()),
    ("wins in 4", |m| (m.ending == Some(Verdict::WinsIn(4))).into()),
    ("loses in 1", |m| (m.ending == Some(Verdict::LosesIn(1))).into()),
    ("loses in 2", |m| (m.ending == Some(Verdict::LosesIn(2))).into()),
    ("loses in 3", |m| (m.ending == Some(Verdict::LosesIn(3))).into()),
    ("loses in 4", |m| (m.ending == Some(Verdict::LosesIn(4))).into()),
];

#[derive(Clone, Copy, PartialEq)]
enum Whose {
    Own,
    Theirs,
}

struct Move {
    before: Position,
    after: Position,
    cell: Cell,
    their_last: Option<Cell>,
    own_last: Option<Cell>,
    ending: Option<Verdict>,
}

impl Move {
    fn disc(&self) -> Bitboard {
        self.cell.into()
    }

    fn side(&self, whose: Whose) -> Side {
        if whose == Own { self.before.side_to_move() } else { !self.before.side_to_move() }
    }

    fn discs(&self, whose: Whose) -> Bitboard {
        self.before.discs(self.side(whose))
    }

    fn threats(&self, whose: Whose) -> Bitboard {
        self.before.threats(self.side(whose))
    }

    /// The rows that fall to a side as the board fills.
    fn rows(&self, whose: Whose) -> Bitboard {
        if self.side(whose) == Side::First { Bitboard::ODD_ROWS } else { Bitboard::EVEN_ROWS }
    }

    fn off_centre(&self) -> u8 {
        self.cell.column.number().abs_diff(Column::CENTRE.number())
    }

    fn columns_from(&self, other: Option<Cell>) -> Option<u8> {
        Some(self.cell.column.number().abs_diff(other?.column.number()))
    }

    fn touches(&self, other: Option<Cell>) -> bool {
        other.is_some_and(|other| self.disc().neighbours().contains(other))
    }

    fn neighbours(&self, whose: Whose) -> f64 {
        f64::from((self.disc().neighbours() & self.discs(whose)).count()) / 2.0
    }

    fn is_threat_of(&self, whose: Whose) -> bool {
        self.threats(whose).contains(self.cell)
    }

    fn is_under(&self, cells: Bitboard) -> bool {
        (self.disc().above() & cells).any()
    }

    fn new_threats(&self) -> Bitboard {
        self.after.threats(self.side(Own)) - self.threats(Own)
    }

    /// The lines through the square that a side could still complete.
    fn lines(&self, whose: Whose) -> impl Iterator<Item = Bitboard> {
        open_lines(self.disc(), self.before.discs(!self.side(whose)))
    }

    /// Whether one of those lines lies in this direction and holds so many of the side's discs.
    fn joins(&self, whose: Whose, discs: u32, direction: Direction) -> f64 {
        let in_direction = self.lines(whose).filter(|line| line.direction() == direction);
        (in_direction.map(|line| (line & self.discs(whose)).count()).max() == Some(discs)).into()
    }

    fn above_makes_three(&self, whose: Whose) -> bool {
        let side = self.side(whose);
        open_lines(self.disc().above(), self.after.discs(!side))
            .any(|line| line.direction() != Upright && (line & self.after.discs(side)).count() == 2)
    }
}

fn open_lines(through: Bitboard, blockers: Bitboard) -> impl Iterator<Item = Bitboard> {
    Bitboard::LINES
        .iter()
        .copied()
        .filter(move |&line| (line & through).any() && (line & blockers).is_empty())
}
