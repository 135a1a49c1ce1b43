//! Sets of cells. Every shift in the crate lives here.
//!
//! A column is a byte. Its two spare bits stop lines from wrapping round an edge, and mirroring
//! the board is a byte swap.
//!
//! ```text
//! spare  7 15 23 31 39 47 55
//! spare  6 14 22 30 38 46 54
//! row 6  5 13 21 29 37 45 53
//! row 5  4 12 20 28 36 44 52
//! row 4  3 11 19 27 35 43 51
//! row 3  2 10 18 26 34 42 50
//! row 2  1  9 17 25 33 41 49
//! row 1  0  8 16 24 32 40 48
//! ```

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Sub};

use crate::{Cell, Column, Row, Side};

const BOTTOM: u64 = 0x01_01_01_01_01_01_01;
const BOARD: u64 = BOTTOM * 0b11_1111;

const UP: u32 = 1;
const ACROSS: u32 = 8;
const RISING: u32 = 9;
const FALLING: u32 = 7;
const DIRECTIONS: [u32; 4] = [ACROSS, RISING, FALLING, UP];

/// The direction of a line of four. Both diagonals count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Along a row.
    Across,
    /// Rising or falling.
    Diagonal,
    /// Up a column.
    Upright,
}

/// A set of cells: `|` is union, `&` intersection, `-` difference and `!` complement.
///
/// ```
/// use four_engine::{Game, Side};
///
/// let threats = "44556".parse::<Game>()?.position().threats(Side::First);
/// let squares: Vec<_> = threats.into_iter().map(|cell| cell.to_string()).collect();
/// assert_eq!(squares, ["c1", "g1"]);
/// # Ok::<(), four_engine::ReadError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    /// No cell.
    pub const EMPTY: Self = Self(0);
    /// All 42 cells.
    pub const FULL: Self = Self(BOARD);
    /// Rows 1, 3 and 5.
    pub(crate) const ODD_ROWS: Self = Self(BOTTOM * 0b01_0101);
    /// Rows 2, 4 and 6.
    pub(crate) const EVEN_ROWS: Self = Self(BOTTOM * 0b10_1010);

    /// The 69 lines of four. The vertical ones come last, the edge columns' last of all.
    pub const LINES: [Self; 69] = {
        let mut lines = [Self::EMPTY; 69];
        let (mut found, mut candidate) = (0, 0);
        while found < lines.len() {
            let step = DIRECTIONS[candidate / 56];
            let start = (candidate + 8) % 56;
            let line = (1u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
            if line & BOARD as u128 == line {
                lines[found] = Self(line as u64);
                found += 1;
            }
            candidate += 1;
        }
        lines
    };

    /// The six cells of a column.
    pub const fn column(column: Column) -> Self {
        Self(0b11_1111 << (8 * column.index()))
    }

    /// The seven cells of a row.
    pub const fn row(row: Row) -> Self {
        Self(BOTTOM << row.index())
    }

    /// Whether the set has no cell.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has a cell.
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    /// How many cells it has.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it has this cell.
    pub fn contains(self, cell: Cell) -> bool {
        (self & cell.into()).any()
    }

    /// Its cells, column by column from the bottom left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.into_iter()
    }

    /// The set seen in a mirror.
    pub const fn mirrored(self) -> Self {
        Self(mirror(self.0))
    }

    /// Rows 1, 3 and 5 for the first player, and the others for the second.
    pub(crate) const fn rows_suiting(side: Side) -> Self {
        match side {
            Side::First => Self::ODD_ROWS,
            Side::Second => Self::EVEN_ROWS,
        }
    }

    /// Orders the set against its mirror image, so that one of the two can stand for both.
    pub(crate) fn lean(self) -> std::cmp::Ordering {
        self.0.cmp(&self.mirrored().0)
    }

    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The lowest cell of the leftmost column, alone.
    pub(crate) const fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Each cell as a set of its own.
    pub(crate) fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self ^ first;
            first.any().then_some(first)
        })
    }

    /// The bit number of the first cell, as in the module's diagram. It indexes tables of 64 entries.
    pub(crate) const fn slot(self) -> usize {
        self.0.trailing_zeros() as usize % 64
    }

    pub(crate) const fn has_slot(self, slot: usize) -> bool {
        self.0 >> slot & 1 == 1
    }

    /// The whole column of the first cell.
    pub(crate) const fn first_column(self) -> Self {
        Self(0b11_1111 << (self.slot() / 8 * 8))
    }

    /// The cells directly above these.
    pub(crate) const fn above(self) -> Self {
        Self(self.0 << UP & BOARD)
    }

    /// The cells directly below these.
    pub(crate) const fn below(self) -> Self {
        Self(self.0 >> UP & BOARD)
    }

    /// The cells that touch these at a side or a corner.
    pub(crate) fn neighbours(self) -> Self {
        Self(DIRECTIONS.iter().fold(0, |cells, step| cells | self.0 << step | self.0 >> step) & BOARD)
    }

    /// The direction of this line of four.
    pub(crate) const fn direction(self) -> Direction {
        match (self.0 & self.0.wrapping_sub(1)).trailing_zeros() - self.0.trailing_zeros() {
            UP => Direction::Upright,
            ACROSS => Direction::Across,
            _ => Direction::Diagonal,
        }
    }

    /// The cell where the next disc lands in each column, if these cells are occupied.
    pub(crate) const fn landing_cells(self) -> Self {
        Self((self.0 + BOTTOM) & BOARD)
    }

    /// Each column from the bottom up to its lowest cell of this set; all of it if it has none.
    pub(crate) const fn up_to_lowest(self) -> Self {
        let stops = self.0 | BOTTOM << 6;
        Self((stops ^ (stops - BOTTOM)) & BOARD)
    }

    /// The cells, occupied or not, that would complete a four with these discs.
    #[inline(always)]
    pub(crate) fn completing_cells(self) -> Self {
        let discs = self.0;
        // Discs stack, so a vertical four can only be completed from above.
        let up = discs << 1 & discs << 2 & discs << 3;
        Self((up | self.completing(ACROSS) | self.completing(RISING) | self.completing(FALLING)) & BOARD)
    }

    /// Callers name each direction, because the wasm is built for size and would not unroll a loop.
    #[inline(always)]
    fn completing(self, step: u32) -> u64 {
        let (discs, before, after) = (self.0, self.0 << step, self.0 >> step);
        (before & discs << (2 * step) & (discs << (3 * step) | after))
            | (after & discs >> (2 * step) & (discs >> (3 * step) | before))
    }

    #[inline(always)]
    fn four_starts(self, step: u32) -> u64 {
        let pairs = self.0 & self.0 >> step;
        pairs & pairs >> (2 * step)
    }

    #[inline(always)]
    pub(crate) fn has_four(self) -> bool {
        self.four_starts(ACROSS) | self.four_starts(RISING) | self.four_starts(FALLING) | self.four_starts(UP)
            != 0
    }

    /// The cells that lie in four or more in a line.
    pub(crate) fn fours(self) -> Self {
        Self(DIRECTIONS.iter().fold(0, |cells, &step| {
            let starts = self.four_starts(step);
            let pairs = starts | starts << step;
            cells | pairs | pairs << (2 * step)
        }))
    }

    /// Whether four of the cells lie across or up, leaving the diagonals aside.
    pub(crate) fn has_straight_four(self) -> bool {
        self.four_starts(ACROSS) | self.four_starts(UP) != 0
    }

    /// How many lines free of `blockers` hold exactly one, two and three of these discs.
    pub(crate) fn open_lines(self, blockers: Self) -> [u32; 3] {
        let mut counts = [0; 3];
        for step in DIRECTIONS {
            let open = (!blockers).four_starts(step);
            let [a, b, c, d] = [0, 1, 2, 3].map(|nth| self.0 >> (nth * step));
            let odd = a ^ b ^ c ^ d;
            let two_or_more = a & b | c & d | (a | b) & (c | d);
            counts[0] += (open & odd & !two_or_more).count_ones();
            counts[1] += (open & !odd & two_or_more).count_ones();
            counts[2] += (open & odd & two_or_more).count_ones();
        }
        counts
    }

    /// A 56-bit number that only this position and its mirror have: in each column, one side's
    /// discs under a bit that marks the height.
    #[inline(always)]
    pub(crate) fn key(self, occupied: Self) -> u64 {
        let key = self.0 + occupied.0 + BOTTOM;
        key.min(mirror(key))
    }
}

#[inline(always)]
const fn mirror(bits: u64) -> u64 {
    bits.swap_bytes() >> 8
}

impl From<Cell> for Bitboard {
    fn from(cell: Cell) -> Self {
        Self::column(cell.column) & Self::row(cell.row)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXor for Bitboard {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Bitboard {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl Not for Bitboard {
    type Output = Self;
    fn not(self) -> Self {
        Self(self.0 ^ BOARD)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in Row::ALL.into_iter().rev() {
            f.write_str("\n")?;
            for column in Column::ALL {
                f.write_str(if self.contains(Cell { column, row }) { " X" } else { " ." })?;
            }
        }
        Ok(())
    }
}
