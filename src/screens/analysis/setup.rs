//! Placing discs by hand, in any order.

use four_engine::{Bitboard, Cell, Game, GridError, Side};

use crate::machine::board::{BoardModel, Tap};
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::reading;
use crate::text::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// The discs of each colour.
    discs: [Bitboard; 2],
    /// What a tap puts in; `None` takes a disc out.
    pub brush: Option<Colour>,
    /// Who moves next, where both have as many discs.
    pub mover: Colour,
}

impl Setup {
    pub(super) fn new(board: &BoardModel) -> Self {
        Self { discs: board.discs, brush: Some(Colour::Blue), mover: board.mover }
    }

    /// The stored form of the discs: a letter for each square, column by column.
    pub(super) fn text(&self) -> String {
        let board = self.board();
        Bitboard::FULL
            .cells()
            .map(|cell| board.disc(cell).map_or("-", |colour| &colour.name()[..1]))
            .collect()
    }

    pub(super) fn parse(text: &str) -> Self {
        let squares =
            |letter| Bitboard::FULL.cells().zip(text.bytes()).filter(move |square| square.1 == letter);
        let discs = [b'b', b'y']
            .map(|letter| squares(letter).fold(Bitboard::EMPTY, |discs, square| discs | square.0.into()));
        Self { discs, ..Self::new(&BoardModel::default()) }
    }

    pub(super) fn clear(&mut self) {
        self.discs = [Bitboard::EMPTY; 2];
    }

    /// A tap on a square changes that square, and a tap on a drop button changes the top of its column.
    /// Returns what happened, for a screen reader.
    pub(super) fn tap(&mut self, Tap { column, row }: Tap) -> String {
        let board = self.board();
        let cell = match (row, self.brush) {
            (Some(row), _) => Some(Cell { column, row }),
            (None, Some(_)) => board.landing(column),
            (None, None) => board.occupied().cells().filter(|cell| cell.column == column).last(),
        };
        let Some(cell) = cell else { return String::new() };
        let placed = self.brush.filter(|&colour| !self.discs[colour as usize].contains(cell));
        self.discs = self.discs.map(|discs| discs - cell.into());
        if let Some(colour) = placed {
            self.discs[colour as usize] |= cell.into();
        }
        t!("slot", column = column, row = cell.row, content = placed.map_or("empty", Colour::name))
    }

    pub(crate) fn has_equal_counts(&self) -> bool {
        self.discs[0].count() == self.discs[1].count()
    }

    /// Returns a game that leads to this position, and whether Yellow started it. The error is
    /// a message for the player.
    pub(super) fn game(&self) -> Result<(Game, bool), String> {
        let [blue, yellow] = self.discs;
        let yellow_starts = if self.has_equal_counts() {
            self.mover == Colour::Yellow
        } else {
            yellow.count() > blue.count()
        };
        let (first, second) = if yellow_starts { (yellow, blue) } else { (blue, yellow) };
        let lineup = Lineup::colours(Side::second_if(yellow_starts));
        match Game::from_discs(first, second, &mut { Game::GRID_BUDGET }) {
            Ok(game) => Ok((game, yellow_starts)),
            Err(GridError::Counts { .. }) => {
                Err(t!("grid-colour-counts", blue = blue.count(), yellow = yellow.count()))
            }
            Err(GridError::AlreadyWon(side)) => {
                Err(t!("grid-colour-won", colour = lineup.colour(side).name()))
            }
            Err(error) => Err(reading::grid_cause(error)),
        }
    }

    pub(super) fn board(&self) -> BoardModel {
        BoardModel {
            discs: self.discs,
            mover: self.brush.unwrap_or_default(),
            ..BoardModel::new(&Game::new(), Lineup::colours(Side::First))
        }
    }
}
