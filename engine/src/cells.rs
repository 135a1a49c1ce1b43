//! Going between a set of cells and the cells themselves.

use std::iter::FusedIterator;

use crate::{Bitboard, Cell, Column, Row};

/// The cells of a [`Bitboard`], column by column from the bottom left.
#[derive(Clone, Debug)]
pub struct Cells(Bitboard);

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        let first = self.0.first();
        self.0 = self.0 ^ first;
        first.any().then(|| Cell { column: Column::ALL[first.slot() / 8], row: Row::ALL[first.slot() % 8] })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}

impl IntoIterator for Bitboard {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells(self)
    }
}

impl FromIterator<Cell> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::EMPTY, |set, cell| set | cell.into())
    }
}
