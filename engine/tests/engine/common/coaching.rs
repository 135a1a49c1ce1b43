//! For the coach's tests: a plain grid that shares no code with the engine, and reviewed games.

use std::sync::LazyLock;

use four_engine::{
    Bitboard, Budget, Column, ColumnScores, Game, Level, MoveReview, Position, Solver, seeded_rng,
};
use rand::RngExt;

/// With fewer discs, scoring every column takes too long for a test.
pub const SLOW_DISCS: usize = 12;

/// A column and a row, both from 0.
pub type Square = (usize, usize);

/// Player 0 moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    discs: [[Option<u8>; 6]; 7],
    heights: [u8; 7],
}

impl Grid {
    pub fn of(game: &Game, moves: usize) -> Self {
        game.cells()[..moves].iter().fold(Self::default(), |grid, cell| grid.play(cell.column.index()))
    }

    pub fn count(&self) -> usize {
        self.heights.iter().map(|&height| usize::from(height)).sum()
    }

    pub fn mover(&self) -> u8 {
        (self.count() % 2) as u8
    }

    pub fn landing(&self, column: usize) -> Square {
        (column, self.heights[column].into())
    }

    pub fn open(&self) -> Vec<usize> {
        (0..7).filter(|&column| self.heights[column] < 6).collect()
    }

    pub fn play(mut self, column: usize) -> Self {
        self.discs[column][self.landing(column).1] = Some(self.mover());
        self.heights[column] += 1;
        self
    }

    /// Plays a line in which nobody makes four.
    pub fn play_quietly(self, line: &[Column]) -> Self {
        line.iter().fold(self, |grid, column| {
            assert!(!grid.wins(grid.mover()).contains(&column.index()), "the line ends early");
            grid.play(column.index())
        })
    }

    pub fn at(&self, column: isize, row: isize) -> Option<u8> {
        *self.discs.get(column as usize)?.get(row as usize)?
    }

    /// The squares of the fours that a disc here would make.
    pub fn four_at(&self, (column, row): Square, player: u8) -> Vec<Square> {
        let mut squares = Vec::new();
        for (across, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let at = |step: isize| (column as isize + step * across, row as isize + step * up);
            let owns = |step| self.at(at(step).0, at(step).1) == Some(player);
            let run = |way: isize| (1..).take_while(|step| owns(step * way)).count() as isize;
            if run(-1) + run(1) >= 3 {
                squares.extend((-run(-1)..=run(1)).map(|step| (at(step).0 as usize, at(step).1 as usize)));
            }
        }
        squares.sort();
        squares.dedup();
        squares
    }

    pub fn is_threat(&self, (column, row): Square, player: u8) -> bool {
        row < 6 && self.discs[column][row].is_none() && !self.four_at((column, row), player).is_empty()
    }

    /// The columns in which a player's disc would make four now.
    pub fn wins(&self, player: u8) -> Vec<usize> {
        (0..7).filter(|&column| self.is_threat(self.landing(column), player)).collect()
    }

    pub fn is_under_threat(&self, column: usize, player: u8) -> bool {
        self.is_threat((column, self.landing(column).1 + 1), player)
    }

    /// Whether the player who has just moved threatens two fours, side by side or stacked.
    pub fn faces_two_threats(&self) -> bool {
        let attacker = 1 - self.mover();
        let wins = self.wins(attacker);
        wins.len() > 1 || wins.iter().any(|&column| self.is_under_threat(column, attacker))
    }

    /// Asserts that the line is the mover's and ends in four, and gives that four.
    pub fn four_after(self, line: &[Column]) -> Vec<Square> {
        let (last, before) = line.split_last().unwrap();
        let grid = self.play_quietly(before);
        assert_eq!(grid.mover(), self.mover());
        let four = grid.four_at(grid.landing(last.index()), self.mover());
        assert!(!four.is_empty(), "the line makes no four");
        four
    }

    /// Asserts that each of the mover's moves but the last forces the reply.
    pub fn assert_forcing(mut self, line: &[Column]) {
        let attacker = self.mover();
        for pair in line.chunks_exact(2) {
            self = self.play_quietly(&pair[..1]);
            assert!(self.wins(1 - attacker).is_empty(), "the defender could win instead");
            assert!(self.wins(attacker).contains(&pair[1].index()), "the reply is no block");
            self = self.play_quietly(&pair[1..]);
        }
    }

    /// Whether the mover has a chain of at most so many moves of its own.
    pub fn has_chain(&self, moves: usize) -> bool {
        let me = self.mover();
        let forces_a_win = |column| {
            let after = self.play(column);
            let blocks = after.wins(me);
            after.wins(1 - me).is_empty() && !blocks.is_empty() && after.play(blocks[0]).has_chain(moves - 1)
        };
        moves > 0 && (!self.wins(me).is_empty() || self.open().into_iter().any(forces_a_win))
    }
}

pub fn squares(cells: Bitboard) -> Vec<Square> {
    cells.cells().map(|cell| (cell.column.index(), cell.row.index())).collect()
}

pub fn scores(solver: &mut Solver, position: Position) -> ColumnScores {
    Budget::unlimited(|budget| solver.column_scores(position, budget))
}

pub fn reviews(solver: &mut Solver, game: &Game) -> Vec<MoveReview> {
    let review = |(moves, cell): (usize, &four_engine::Cell)| {
        Budget::unlimited(|budget| MoveReview::of(game.position_after(moves), cell.column, solver, budget))
    };
    let backwards: Vec<_> = game.cells().iter().enumerate().rev().filter_map(review).collect();
    backwards.into_iter().rev().collect()
}

/// Whole games between middling players who now and then play anywhere.
pub static GAMES: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let mut solver = Solver::with_table_bytes(0);
    let play = |seed| {
        let (mut rng, mut game) = (seeded_rng(seed), Game::new());
        let level = [Level::Easy, Level::Classic, Level::Classic][seed as usize % 3];
        while !game.position().is_over() {
            let column = if rng.random_ratio(1, 12) {
                Column::ALL[rng.random_range(0..7)]
            } else {
                Budget::unlimited(|budget| level.choose(game.position(), &mut rng, &mut solver, budget))
                    .unwrap()
            };
            // A full column is refused, and the player chooses again.
            let _ = game.play(column);
        }
        game
    };
    (0..80).map(play).collect()
});

/// Each of [`GAMES`] with the reviews of its moves.
pub static REVIEWED_GAMES: LazyLock<Vec<(Game, Vec<MoveReview>)>> = LazyLock::new(|| {
    let mut solver = super::solver_with_book();
    GAMES.iter().map(|game| (game.clone(), reviews(&mut solver, game))).collect()
});
