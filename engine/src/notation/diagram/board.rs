//! From the cells of a board to a game: which way up they are, and which colour began.

use super::{Content, HEIGHT, WIDTH};
use crate::notation::caption::{Claim, Colour};
use crate::{Bitboard, Cell, Column, Game, GridError, ReadError, Reading, Row, Side, TextError};

/// The order in which a text gives the cells.
#[derive(Clone, Copy)]
pub enum Layout {
    TopRowFirst,
    BottomRowFirst,
    ColumnsUpwards,
    ColumnsDownwards,
}

impl Layout {
    /// The cell at this place in the text, from 0 to 41.
    pub fn cell(self, index: usize) -> Cell {
        let (column, row) = match self {
            Self::TopRowFirst => (index % WIDTH, HEIGHT - 1 - index / WIDTH),
            Self::BottomRowFirst => (index % WIDTH, index / WIDTH),
            Self::ColumnsUpwards => (index / HEIGHT, index % HEIGHT),
            Self::ColumnsDownwards => (index / HEIGHT, HEIGHT - 1 - index % HEIGHT),
        };
        Cell { column: Column::ALL[column], row: Row::ALL[row] }
    }
}

pub struct Board {
    cells: Vec<Content>,
    /// The layouts that this way of writing a board allows, the usual one first.
    layouts: &'static [Layout],
}

impl Board {
    pub fn new(cells: Vec<Content>, layouts: &'static [Layout]) -> Result<Self, ReadError> {
        super::check_size(cells.len())?;
        let first = |colour| cells.iter().position(|&cell| cell == Some(colour));
        if let [Some(red), Some(blue), Some(yellow)] = [Colour::Red, Colour::Blue, Colour::Yellow].map(first)
        {
            return Err(ReadError::DiagramRow { row: red.max(blue).max(yellow) / WIDTH + 1 });
        }
        Ok(Self { cells, layouts })
    }

    /// Finds the game. If either colour can have begun, the first did, unless a claim says otherwise.
    /// `is_unclear` means that a caption was not understood, so two possible games are refused.
    pub fn reading(&self, claims: &[Claim], is_unclear: bool) -> Result<Reading, TextError> {
        let mut readings = Vec::new();
        let mut faults = Vec::new();
        for &layout in self.layouts {
            match self.orders(layout) {
                Ok(mut orders) => {
                    orders.retain(|reading| self.fits(reading, claims));
                    orders.truncate(if is_unclear { 2 } else { 1 });
                    readings.append(&mut orders);
                    faults.insert(0, TextError::Caption);
                }
                Err(error) => faults.push(ReadError::Grid(error).into()),
            }
        }
        // A column of six is the same game either way up, with the colours changed over.
        let Some(first) = readings.iter().min_by_key(|reading| reading.yellow_starts) else {
            // Floating discs usually mean a wrong layout, so any other fault is more useful to report.
            let floats =
                |fault: &TextError| matches!(fault, TextError::Read(ReadError::Grid(GridError::Floating(_))));
            return Err(faults.into_iter().min_by_key(floats).unwrap_or(TextError::Caption));
        };
        match readings.iter().find(|other| other.game != first.game) {
            Some(other) => {
                Err(TextError::TwoReadings { first: first.game.clone(), second: other.game.clone() })
            }
            None => Ok(first.clone()),
        }
    }

    /// A game for each colour that can have begun.
    fn orders(&self, layout: Layout) -> Result<Vec<Reading>, GridError> {
        let mut discs = [Bitboard::EMPTY; 2];
        let second = self.second_colour();
        for (index, content) in self.cells.iter().enumerate() {
            if let Some(colour) = content {
                discs[usize::from(*colour == second)] |= layout.cell(index).into();
            }
        }
        let [usual, other] = [false, true].map(|yellow_starts| {
            let [first, second] = if yellow_starts { [discs[1], discs[0]] } else { discs };
            let game = Game::from_discs(first, second, &mut { Game::GRID_BUDGET })?;
            Ok(Reading { game, yellow_starts, variations: None })
        });
        match (usual, other) {
            (Err(usual), Err(other)) => Err(if discs[1].count() > discs[0].count() { other } else { usual }),
            (usual, other) => Ok(usual.into_iter().chain(other).collect()),
        }
    }

    fn second_colour(&self) -> Colour {
        let has = |colour| self.cells.contains(&Some(colour));
        if has(Colour::Red) && has(Colour::Blue) { Colour::Blue } else { Colour::Yellow }
    }

    fn fits(&self, reading: &Reading, claims: &[Claim]) -> bool {
        let second = self.second_colour();
        let side_of = |colour| {
            let is_second = colour == second || colour == Colour::Yellow;
            Side::ALL[usize::from(is_second != reading.yellow_starts)]
        };
        claims.iter().all(|claim| claim.fits(&reading.game, side_of))
    }
}
