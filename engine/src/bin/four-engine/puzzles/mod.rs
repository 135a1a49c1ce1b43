//! `puzzles`: prints, makes or checks the puzzle pack.

mod check;
mod games;
mod grade;
mod make;
mod quota;
mod sieve;

use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, anyhow};
use four_engine::{Puzzle, PuzzlePack, Solver};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    task: Option<Task>,
    #[command(flatten)]
    source: Source,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Makes a pack; the same options give the same file, whatever the threads
    Make(make::Options),
    /// Solves and grades every puzzle again, and checks the pack's balance
    Check {
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(clap::Args)]
struct Source {
    /// Reads this file instead of the bundled pack
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Threads {
    /// Works on so many threads instead of on all cores
    #[arg(long = "threads", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    count: Option<u16>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    match &options.task {
        None => print(options.source.read()?.puzzles()),
        Some(Task::Make(options)) => make::run(options),
        Some(Task::Check { source, threads }) => check::run(source.read()?.puzzles(), threads),
    }
}

fn print(puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for Puzzle { game, column, theme, difficulty } in puzzles {
        writeln!(out, "{game} {column} {} {difficulty}", theme.name())?;
    }
    Ok(out.flush()?)
}

impl Source {
    fn read(&self) -> anyhow::Result<PuzzlePack> {
        let Some(path) = &self.pack else { return Ok(PuzzlePack::from_bytes(PuzzlePack::BUNDLED)?) };
        let cannot_read = || format!("cannot read {}", path.display());
        PuzzlePack::from_bytes(&std::fs::read(path).with_context(cannot_read)?).with_context(cannot_read)
    }
}

impl Threads {
    /// The results of `work` for 0 up to `jobs`, in that order.
    fn map<T: Send>(
        &self,
        jobs: usize,
        solver: &Solver,
        work: impl Fn(usize, &mut Solver) -> T + Sync,
    ) -> anyhow::Result<Vec<T>> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let next = AtomicUsize::new(0);
        let drain = || {
            let mut solver = solver.fork();
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                .take_while(|&job| job < jobs)
                .map(|job| (job, work(job, &mut solver)))
                .collect::<Vec<_>>()
        };
        let mut results = Vec::new();
        std::thread::scope(|scope| {
            let threads = (0..self.count.map_or(cores, usize::from))
                .map(|_| std::thread::Builder::new().spawn_scoped(scope, drain))
                .collect::<Result<Vec<_>, _>>()
                .context("cannot start a thread")?;
            for thread in threads {
                results.extend(thread.join().map_err(|_| anyhow!("a thread failed"))?);
            }
            anyhow::Ok(())
        })?;
        results.sort_by_key(|&(job, _)| job);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}
