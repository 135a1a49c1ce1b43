//! Beyond the full depth there are too many positions to keep, so seeded games find the ones
//! that players meet and that would keep them waiting.

use anyhow::Context;
use four_engine::{Book, Budget, Column, Game, Level, Position, Side, Solver, seeded_rng};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::continuations;
use super::journal::Journal;

/// Later positions are seldom slow.
const LAST_DISC: usize = 15;
/// A reply of Perfect's that needs more positions than this goes in the book.
const REPLY_BUDGET: Budget = Budget::nodes(500_000);
/// A hint goes in the book if scoring its seven columns needs more positions than this.
const HINT_BUDGET: Budget = Budget::nodes(2_500_000);
/// Of every so many games, one is between two casual players who ask for hints.
const CASUAL_EVERY: u64 = 4;
/// Tests and benchmarks use small seeds, and must not meet the very games that the book was made for.
const SEED_BASE: u64 = 0xb00c << 32;

pub struct Sampler<'a> {
    /// This solver shares the large table.
    solver: Solver,
    /// This solver has the table and book of a player's device, to measure what is slow there.
    device: Solver,
    journal: &'a Journal,
}

impl<'a> Sampler<'a> {
    pub fn new(solver: Solver, book: Book, journal: &'a Journal) -> Self {
        let mut device = Solver::new();
        device.set_book(book);
        Self { solver, device, journal }
    }

    pub fn play(&mut self, seed: u64) -> anyhow::Result<()> {
        let mut rng = seeded_rng(SEED_BASE + seed);
        let perfect = (!seed.is_multiple_of(CASUAL_EVERY)).then(|| Side::after(rng.random_range(0..2)));
        let rivals = if perfect.is_some() { &Level::ALL[..] } else { &Level::ALL[..3] };
        let rival = *rivals.choose(&mut rng).context("no level")?;
        self.device.clear();

        let mut game = Game::new();
        while game.len() <= LAST_DISC && !game.position().is_over() {
            let position = game.position();
            let is_perfect = perfect == Some(position.side_to_move());
            if (is_perfect || perfect.is_none()) && self.is_slow(position, is_perfect, rng.clone()) {
                self.keep(&game)?;
            }
            let column = if is_perfect {
                self.choose(Level::Perfect, position, &mut rng)
            } else {
                self.choose_loosely(rival, position, &mut rng)
            };
            game.play(column.context("no move")?)?;
        }
        self.journal.mark_played(seed)
    }

    fn is_slow(&mut self, position: Position, is_reply: bool, mut rng: impl Rng + Clone) -> bool {
        if position.children().all(|(_, child)| self.journal.score(child).is_some()) {
            false
        } else if is_reply {
            Level::Perfect.choose(position, &mut rng, &mut self.device, &mut { REPLY_BUDGET }).is_err()
        } else {
            self.device.column_scores(position, &mut { HINT_BUDGET }).is_err()
        }
    }

    /// Solves every column of the position. It also solves each position before it, since the book is a tree.
    fn keep(&mut self, game: &Game) -> anyhow::Result<()> {
        let way_there = (0..=game.len()).rev().map(|moves| game.prefix(moves));
        continuations(game)
            .chain(way_there)
            .filter(|game| !game.is_empty())
            .try_for_each(|game| self.journal.solve(&game, &mut self.solver))
    }

    fn choose(&mut self, level: Level, position: Position, rng: &mut (impl Rng + Clone)) -> Option<Column> {
        Budget::unlimited(|budget| level.choose(position, rng, &mut self.solver, budget))
    }

    /// Plays as `level`, with some random moves, because people are less predictable than the levels.
    fn choose_loosely(
        &mut self,
        level: Level,
        position: Position,
        rng: &mut (impl Rng + Clone),
    ) -> Option<Column> {
        let level = if rng.random_ratio(1, 6) { Level::Beginner } else { level };
        self.choose(level, position, rng)
    }
}
