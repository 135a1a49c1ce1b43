//! The exact solver: it narrows a score down with null-window searches.

mod candidate;
mod claims;
mod columns;
mod follow_up;
mod node;
mod ordering;
mod search;
mod table;
mod weights;

use std::collections::VecDeque;
use std::fmt;

use self::node::Node;
use self::search::Search;
use self::table::{Bounds, Table};
use crate::score::win_with_disc;
use crate::{Book, Budget, Outcome, Paused, Position, Prospect, Score};

const DEFAULT_TABLE_BYTES: usize = 16 << 20;
/// This exceeds the number of positions that any one question asks about, even the review of a whole game.
const REMEMBERED_ROOTS: usize = 512;
/// Wins within this many moves are looked for first, as short searches find them.
const QUICK_WIN_MOVES: i32 = 7;

/// Finds the result of any position under perfect play, and keeps what it learns.
///
/// Each question takes a [`Budget`]. After [`Paused`], asking again carries on where the search
/// stopped; asking something else is fine too.
///
/// ```
/// use four_engine::{Budget, Column, Game, Prospect, Solver, Verdict};
///
/// let position = "4455".parse::<Game>()?.position();
/// let (mut solver, mut budget) = (Solver::with_bundled_book(), Budget::nodes(100_000));
/// assert_eq!(solver.score(position, &mut budget)?.verdict(position), Verdict::WinsIn(2));
/// assert_eq!(solver.column_prospect(position, Column::ALL[2], &mut budget)?, Some(Prospect::Win));
/// assert_eq!(solver.best_line(position, &mut budget)?.len(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    search: Search,
    /// Bounds on the positions asked about lately, newest first. They are kept here as the table might drop them.
    roots: VecDeque<(u64, Bounds)>,
    /// Whether the column whose prospect was found last wins. The next one is likely to do the same.
    last_column_won: bool,
}

impl Default for Solver {
    fn default() -> Self {
        Self::with_table_bytes(DEFAULT_TABLE_BYTES)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("nodes", &self.nodes())
            .field("book", &self.search.book)
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with a table of 16 MB and no book.
    pub fn new() -> Self {
        Self::default()
    }

    /// A solver with [`Book::bundled`], which makes the opening quick.
    pub fn with_bundled_book() -> Self {
        let mut solver = Self::new();
        solver.set_book(Book::bundled());
        solver
    }

    /// A solver whose main table is the largest power of two within `bytes`, and at least 4 kB.
    /// A second table takes up to 512 kB. The size changes the speed, never a score.
    pub fn with_table_bytes(bytes: usize) -> Self {
        Self {
            search: Search::new(Table::new(bytes), Book::default()),
            roots: VecDeque::new(),
            last_column_won: false,
        }
    }

    /// A solver for another thread, which shares this one's main table and book.
    ///
    /// Forks that are asked the same question at the same time divide the work. Give each small
    /// budgets, some thousands of positions, so that it soon sees what the others have proved.
    pub fn fork(&self) -> Self {
        Self { search: self.search.fork(), roots: VecDeque::new(), last_column_won: false }
    }

    /// Answers from this book wherever it can.
    pub fn set_book(&mut self, book: Book) {
        self.search.book = book;
    }

    /// Forgets everything but the book.
    pub fn clear(&mut self) {
        self.search.clear();
        self.roots.clear();
        self.last_column_won = false;
    }

    /// How many positions it has visited in all.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// The exact score. In a game that has been won, the side to move is the loser.
    pub fn score(&mut self, position: Position, budget: &mut Budget) -> Result<Score, Paused> {
        let mut bounds = self.known(position);
        let mut root = None;
        while bounds.low < bounds.high {
            let root = root.get_or_insert_with(|| Node::new(position));
            bounds = self.narrow(root, bounds, next_target(position, bounds), budget)?;
        }
        Ok(Score(bounds.low as i8))
    }

    /// Win, draw or loss, which is cheaper than the score.
    pub fn prospect(&mut self, position: Position, budget: &mut Budget) -> Result<Prospect, Paused> {
        Ok(if self.reaches(position, 1, budget)? {
            Prospect::Win
        } else if self.reaches(position, 0, budget)? {
            Prospect::Draw
        } else {
            Prospect::Loss
        })
    }

    /// Whether the side to move can force a win within so many of its own moves. The fewer they
    /// are, the shorter the search.
    pub fn wins_within(
        &mut self,
        position: Position,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Paused> {
        let last_disc = position.disc_count() as i32 + 2 * i32::from(moves) - 1;
        Ok(moves > 0 && self.reaches(position, win_with_disc(last_disc).max(1), budget)?)
    }

    /// Whether the side to move scores at least `target`.
    pub(crate) fn reaches(
        &mut self,
        position: Position,
        target: i32,
        budget: &mut Budget,
    ) -> Result<bool, Paused> {
        let mut bounds = self.known(position);
        if bounds.settle(target).is_none() {
            bounds = self.narrow(&Node::new(position), bounds, target, budget)?;
        }
        Ok(bounds.low >= target)
    }

    /// Keeps a score that the caller has proved.
    pub(crate) fn learn_score(&mut self, position: Position, score: Score) {
        self.remember(position, Bounds::exactly(score.value().into()));
    }

    fn narrow(
        &mut self,
        root: &Node,
        bounds: Bounds,
        target: i32,
        budget: &mut Budget,
    ) -> Result<Bounds, Paused> {
        let nodes_before = self.search.nodes;
        self.search.pause_at = nodes_before.saturating_add(budget.remaining());
        let result = self.search.test(root, target);
        budget.spend(self.search.nodes - nodes_before);
        let bounds = bounds.with_result(target, result?);
        self.remember(root.position, bounds);
        Ok(bounds)
    }

    /// The bounds that are known without a search. They are exact for any position that cannot be a [`Node`].
    fn known(&self, position: Position) -> Bounds {
        let discs = position.disc_count() as i32;
        match position.outcome() {
            Some(Outcome::Won { .. }) => return Bounds::exactly(-win_with_disc(discs)),
            Some(Outcome::Draw) => return Bounds::exactly(0),
            None if position.can_win_now() => return Bounds::exactly(win_with_disc(discs + 1)),
            None => {}
        }
        if let Some(score) = self.search.book.get(position) {
            return Bounds::exactly(score.value().into());
        }
        let key = position.key();
        match self.roots.iter().find(|root| root.0 == key) {
            Some(root) => root.1,
            None => Bounds { low: self.book_floor(position), high: win_with_disc(discs + 3) },
        }
    }

    /// The least that the side to move scores. Any disc on top may have been the last move, and no
    /// move scores more than the book says of the position before it.
    fn book_floor(&self, position: Position) -> i32 {
        let low = -win_with_disc(position.disc_count() as i32 + 2);
        if position.disc_count() > self.search.book.depth() + 1 {
            return low;
        }
        let last_discs = position.opponent - position.occupied().below();
        let before = last_discs
            .singles()
            .map(|disc| Position { mover: position.opponent - disc, opponent: position.mover });
        let scores = before.filter_map(|before| self.search.book.get(before));
        scores.fold(low, |low, score| low.max(-i32::from(score.value())))
    }

    fn remember(&mut self, position: Position, bounds: Bounds) {
        let key = position.key();
        self.roots.retain(|root| root.0 != key);
        self.roots.truncate(REMEMBERED_ROOTS - 1);
        self.roots.push_front((key, bounds));
    }
}

/// Rules out quick wins for either side two scores at a time, then works outwards from a draw.
fn next_target(position: Position, Bounds { low, high }: Bounds) -> i32 {
    let slow_win = ((Position::CELLS - position.disc_count()) as i32 / 2 - QUICK_WIN_MOVES).max(1);
    let target = if high.max(-low) <= slow_win {
        1
    } else if high > -low {
        high - 1
    } else {
        low + 2
    };
    target.clamp(low + 1, high)
}
