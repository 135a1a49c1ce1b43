//! From the discs on a board to a game that leads to them.

use crate::{Bitboard, Budget, Cell, Column, Game, Side};

/// Why no game leads to a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// Both sides have a disc in this cell.
    #[error("both players have a disc on {0}")]
    Overlap(Cell),
    /// The disc in this cell has an empty cell below it.
    #[error("the disc on {0} has nothing under it")]
    Floating(Cell),
    /// The first player must have as many discs as the second, or one more.
    #[error(
        "the first player has {first} discs and the second {second}; the first must have as many or one more"
    )]
    Counts {
        /// How many discs the first player has.
        first: usize,
        /// How many the second has.
        second: usize,
    },
    /// This side had four in a line before the last disc was dropped.
    #[error("the game was already won before the last disc was dropped")]
    AlreadyWon(Side),
    /// The players cannot have stacked these discs by taking turns.
    #[error("no order of play leads to this board")]
    NoOrder,
    /// The budget ran out first, which [`Game::GRID_BUDGET`] never does.
    #[error("the search for an order of play used up its budget")]
    BudgetUsedUp,
}

impl Game {
    /// A budget that lets [`Game::from_discs`] finish on any board, since seven columns have 7⁷ sets of heights.
    pub const GRID_BUDGET: Budget = Budget::nodes(7u64.pow(7));

    /// A game that leads to these discs of the first and the second player. Its last move may win.
    /// Of several orders of play, it takes the one that plays nearest the centre soonest.
    ///
    /// ```
    /// use four_engine::{Game, GridError, Side};
    ///
    /// let position = "4453".parse::<Game>()?.position();
    /// let [first, second] = Side::ALL.map(|side| position.discs(side));
    /// let mut budget = Game::GRID_BUDGET;
    /// assert_eq!(Game::from_discs(first, second, &mut budget)?.position(), position);
    /// assert!(matches!(Game::from_discs(second, Default::default(), &mut budget), Err(GridError::Floating(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_discs(first: Bitboard, second: Bitboard, budget: &mut Budget) -> Result<Self, GridError> {
        let last_discs = check(first, second)?;
        let mut strides = [0; 7];
        let mut states = 1;
        for column in Column::ALL {
            strides[column.index()] = states;
            states *= ((first | second) & Bitboard::column(column)).count() as usize + 1;
        }
        let mut search = OrderSearch {
            last_discs,
            strides,
            visited: vec![0; states.div_ceil(64)],
            columns_backwards: Vec::new(),
            budget,
        };
        if !search.stack(Bitboard::EMPTY, first, second, 0)? {
            return Err(GridError::NoOrder);
        }
        let mut game = Self::new();
        for &column in search.columns_backwards.iter().rev() {
            game.play(column).map_err(|_| GridError::NoOrder)?;
        }
        Ok(game)
    }
}

/// Finds the faults that need no search. Otherwise it gives the discs that can have been the last.
fn check(first: Bitboard, second: Bitboard) -> Result<Bitboard, GridError> {
    let occupied = first | second;
    if let Some(cell) = (first & second).cells().next() {
        return Err(GridError::Overlap(cell));
    }
    if let Some(cell) = (occupied & (!occupied).above()).cells().next() {
        return Err(GridError::Floating(cell));
    }
    let (mover, opponent) = match first.count().checked_sub(second.count()) {
        Some(0) => (first, second),
        Some(1) => (second, first),
        _ => {
            return Err(GridError::Counts { first: first.count() as usize, second: second.count() as usize });
        }
    };
    let to_move = Side::after(occupied.count() as usize);
    if mover.has_four() {
        return Err(GridError::AlreadyWon(to_move));
    }
    let on_top = opponent - occupied.below();
    let leaves_no_four = |disc: &Bitboard| !(opponent - *disc).has_four();
    let last_discs =
        on_top.singles().filter(leaves_no_four).fold(Bitboard::EMPTY, |discs, disc| discs | disc);
    if last_discs.is_empty() && opponent.has_four() {
        return Err(GridError::AlreadyWon(!to_move));
    }
    Ok(last_discs)
}

/// The columns' heights say which discs have been dropped, so no set of heights is tried twice.
struct OrderSearch<'a> {
    /// The discs that can have been played last. One is kept for the end, so that no earlier move makes four.
    last_discs: Bitboard,
    /// Each set of heights has an index. A disc in a column adds that column's stride to it.
    strides: [usize; 7],
    /// One bit for each index, set once those heights have been tried.
    visited: Vec<u64>,
    columns_backwards: Vec<Column>,
    budget: &'a mut Budget,
}

impl OrderSearch<'_> {
    /// Whether the discs that `mover` and `opponent` still hold can be dropped by turns.
    fn stack(
        &mut self,
        dropped: Bitboard,
        mover: Bitboard,
        opponent: Bitboard,
        heights: usize,
    ) -> Result<bool, GridError> {
        if mover.is_empty() {
            return Ok(true);
        }
        if (self.last_discs - dropped).is_empty() {
            return Ok(false);
        }
        if self.budget.remaining() == 0 {
            return Err(GridError::BudgetUsedUp);
        }
        self.budget.spend(1);
        let playable = mover & dropped.landing_cells();
        for column in Column::CENTRE_FIRST {
            let disc = playable & Bitboard::column(column);
            let next = heights + self.strides[column.index()];
            if disc.any()
                && self.is_first_visit(next)
                && self.stack(dropped | disc, opponent, mover - disc, next)?
            {
                self.columns_backwards.push(column);
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_first_visit(&mut self, heights: usize) -> bool {
        let (word, bit) = (&mut self.visited[heights / 64], 1 << (heights % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
