//! Columns, rows, cells and sides.

use std::fmt::{self, Write};
use std::ops::Not;

/// One of the seven columns. It prints as 1 to 7, from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    /// Left to right.
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// From the centre outwards, which is roughly from best to worst.
    pub const CENTRE_FIRST: [Self; 7] = [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];
    /// Column 4.
    pub const CENTRE: Self = Self(3);

    /// The column numbered 1 to 7.
    pub fn from_number(number: u8) -> Option<Self> {
        (1..=7).contains(&number).then(|| Self(number - 1))
    }

    /// The column written as `1` to `7`, or as `a` to `g` in either case.
    pub fn from_char(symbol: char) -> Option<Self> {
        match symbol.to_ascii_lowercase() {
            digit @ '1'..='7' => Some(Self(digit as u8 - b'1')),
            letter @ 'a'..='g' => Some(Self(letter as u8 - b'a')),
            _ => None,
        }
    }

    /// 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 6, to index an array.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The same column counted from the right.
    pub const fn mirrored(self) -> Self {
        Self(6 - self.0)
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the six rows. It prints as 1 to 6, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u8);

impl Row {
    /// Bottom to top.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The row numbered 1 to 6.
    pub fn from_number(number: u8) -> Option<Self> {
        (1..=6).contains(&number).then(|| Self(number - 1))
    }

    /// 1 to 6.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    /// 0 to 5, to index an array.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One slot of the board. It prints as a square: `d1` is the bottom of the middle column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column.
    pub column: Column,
    /// Its row.
    pub row: Row,
}

impl Cell {
    /// The cell opposite, in the same row.
    pub const fn mirrored(self) -> Self {
        Self { column: self.column.mirrored(), row: self.row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(char::from(b'a' + self.column.0))?;
        f.write_char(char::from(b'1' + self.row.0))
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Drops the first disc.
    First,
    /// Drops the second disc.
    Second,
}

impl Side {
    /// In order of play.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// Whose turn it is after so many discs.
    pub const fn after(discs: usize) -> Self {
        Self::ALL[discs % 2]
    }

    /// The second side if `is_second`, and otherwise the first.
    pub const fn second_if(is_second: bool) -> Self {
        Self::ALL[is_second as usize]
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
