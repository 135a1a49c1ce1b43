//! Finds puzzles in seeded games until every theme is full.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use four_engine::{Puzzle, PuzzlePack, Solver, Theme, seeded_rng};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::quota::Quota;
use super::{Threads, games, grade, sieve};
use crate::progress;

/// The quota changes only between rounds, so no result depends on which thread finishes first.
const GAMES_PER_ROUND: usize = 64;
/// After so many rounds without a new puzzle, the quota cannot be met.
const MOST_IDLE_ROUNDS: usize = 1000;

#[derive(clap::Args)]
pub struct Options {
    /// Where the pack is written
    #[arg(long, default_value = "engine/puzzles.bin")]
    out: PathBuf,
    /// Decides which games are played
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many puzzles each theme gets
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u16).range(4..=7000))]
    per_theme: u16,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let solver = Solver::with_bundled_book();
    let mut rng = seeded_rng(options.seed);
    let mut quota = Quota::new(options.per_theme.into());
    let wanted = usize::from(options.per_theme) * Theme::ALL.len();
    let bar = progress::bar(wanted, "puzzles");
    let (mut games, mut idle_rounds) = (0, 0);
    while quota.total() < wanted {
        let seeds: [u64; GAMES_PER_ROUND] = std::array::from_fn(|_| rng.random());
        let found =
            options.threads.map(seeds.len(), &solver, |job, solver| find(seeds[job], &quota, solver))?;
        let before = quota.total();
        found.into_iter().flatten().for_each(|puzzle| quota.offer(puzzle));
        games += seeds.len();
        idle_rounds = if quota.total() == before { idle_rounds + 1 } else { 0 };
        ensure!(idle_rounds < MOST_IDLE_ROUNDS, "{games} games gave only {before} of {wanted} puzzles");
        bar.set_position(quota.total() as u64);
    }
    bar.finish_and_clear();

    let (file, out) = (PuzzlePack::encode(&quota.into_puzzles())?, options.out.display());
    std::fs::write(&options.out, &file).with_context(|| format!("cannot write {out}"))?;
    progress::report(format_args!("{out}: {wanted} puzzles from {games} games in {} bytes", file.len()));
    Ok(())
}

/// Finds at most one puzzle in a game, as two would be much alike. The scarcest theme is tried first.
fn find(seed: u64, quota: &Quota, solver: &mut Solver) -> Option<Puzzle> {
    let mut rng = seeded_rng(seed);
    let game = games::plausible(*grade::DISCS.end(), &mut rng, solver);
    let mut candidates = Vec::new();
    for discs in *grade::DISCS.start()..=game.len() {
        let position = game.position_after(discs);
        if let Some((theme, answer)) = sieve::guess(position)
            && grade::has_room(position, theme)
            && quota.wants(position, theme, answer)
        {
            candidates.push((theme, game.prefix(discs)));
        }
    }
    candidates.shuffle(&mut rng);
    candidates.sort_by_key(|&(theme, _)| quota.count(theme));
    candidates.iter().find_map(|(theme, game)| {
        sieve::has_one_answer(game.position(), *theme, solver).then(|| grade::puzzle(game, solver))?
    })
}
