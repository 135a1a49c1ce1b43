//! `book`: solves the early positions on every core and writes the book.

mod journal;
mod samples;

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, anyhow};
use four_engine::{Book, Budget, Game, Position, Score, Solver};

use self::journal::Journal;
use crate::progress;

/// At the deepest level, only scores this close to a draw are kept. The others are quick to search.
const SLOW_SCORES: i8 = 6;
/// Neighbours in tree order share most of their search, so a thread takes a run of them.
const RUN: usize = 16;

#[derive(clap::Args)]
pub struct Options {
    /// Where the book is written
    #[arg(long, default_value = "engine/book.bin")]
    out: PathBuf,
    /// Where finished work is kept, for resuming
    #[arg(long, default_value = "book-journal.txt")]
    journal: PathBuf,
    /// Solves every position of up to this many discs
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u8).range(1..=10))]
    depth: u8,
    /// Sample games whose costliest deeper positions are added
    #[arg(long, default_value_t = 22_000)]
    games: u64,
    /// The size of the table that the threads share
    #[arg(long, default_value_t = 4096, value_parser = clap::value_parser!(u16).range(1..))]
    table_mb: u16,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let journal = Journal::open(&options.journal)
        .with_context(|| format!("cannot use {}", options.journal.display()))?;
    let mut solver = Solver::with_table_bytes(usize::from(options.table_mb) << 20);
    let depth = usize::from(options.depth);

    let mut frontier = Vec::new();
    collect_frontier(&Game::new(), depth, &mut HashSet::new(), &mut frontier);
    frontier.retain(|game| journal.score(game.position()).is_none());
    on_all_cores("positions", &frontier, || solver.fork(), |solver, game| journal.solve(game, solver))?;

    let book = Book::from_bytes(&compile(&journal, depth)?)?;
    solver.set_book(book.clone());
    let seeds: Vec<u64> = (0..options.games).filter(|&seed| !journal.has_played(seed)).collect();
    let new_sampler = || samples::Sampler::new(solver.fork(), book.clone(), &journal);
    on_all_cores("games", &seeds, new_sampler, |sampler, &seed| sampler.play(seed))?;

    let file = compile(&journal, depth)?;
    std::fs::write(&options.out, &file).with_context(|| format!("cannot write {}", options.out.display()))?;
    crate::progress::report(format_args!(
        "{}: {} positions in {} bytes",
        options.out.display(),
        Book::from_bytes(&file)?.len(),
        file.len()
    ));
    Ok(())
}

/// One game for each unfinished position of `depth` discs and its mirror, in tree order.
fn collect_frontier(game: &Game, depth: usize, seen: &mut HashSet<u64>, frontier: &mut Vec<Game>) {
    if game.position().is_over() || !seen.insert(game.position().key()) {
        return;
    }
    if game.len() == depth {
        return frontier.push(game.clone());
    }
    continuations(game).for_each(|next| collect_frontier(&next, depth, seen, frontier));
}

fn continuations(game: &Game) -> impl Iterator<Item = Game> {
    game.position().children().filter_map(|(column, _)| {
        let mut next = game.clone();
        next.play(column).ok().map(|_| next)
    })
}

fn on_all_cores<T: Sync, W>(
    label: &str,
    items: &[T],
    new_worker: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, &T) -> anyhow::Result<()> + Sync,
) -> anyhow::Result<()> {
    let bar = progress::bar(items.len(), label);
    let runs = Mutex::new(items.chunks(RUN));
    let next_run = || runs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = || {
        let mut worker = new_worker();
        std::iter::from_fn(next_run)
            .flatten()
            .try_for_each(|item| work(&mut worker, item).map(|()| bar.inc(1)))
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let result = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(drain)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| anyhow!("a thread failed"))?)
    });
    bar.finish_and_clear();
    result
}

fn compile(journal: &Journal, depth: usize) -> anyhow::Result<Vec<u8>> {
    let mut shallow = HashMap::new();
    back_up(Position::new(), depth, journal, &mut shallow, &mut Solver::with_table_bytes(0))
        .context("the journal lacks a position")?;
    let leads_deeper =
        |position: Position| position.children().any(|(_, child)| journal.score(child).is_some());
    Ok(Book::encode(|position| match position.disc_count() {
        discs if discs < depth => shallow.get(&position.key()).copied(),
        discs if discs == depth => journal
            .score(position)
            .filter(|score| score.value().abs() <= SLOW_SCORES || leads_deeper(position)),
        _ => journal.score(position),
    })?)
}

/// Shallower scores follow from the deepest by minimax.
fn back_up(
    position: Position,
    depth: usize,
    journal: &Journal,
    scores: &mut HashMap<u64, Score>,
    solver: &mut Solver,
) -> Option<Score> {
    if position.is_over() {
        return Some(Budget::unlimited(|budget| solver.score(position, budget)));
    }
    if position.disc_count() == depth {
        return journal.score(position);
    }
    if let Some(&score) = scores.get(&position.key()) {
        return Some(score);
    }
    let mut best = None;
    for (_, child) in position.children() {
        best = best.max(Some(-back_up(child, depth, journal, scores, solver)?));
    }
    scores.insert(position.key(), best?);
    best
}
