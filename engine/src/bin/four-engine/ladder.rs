//! `ladder`: each level against the one below.

use std::collections::HashSet;
use std::io::{self, Write};

use four_engine::{Level, Outcome, Side, Solver, play_game, seeded_rng};

use crate::progress;

#[derive(clap::Args)]
pub struct Options {
    /// Games for each pair of levels; they start by turns
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The strongest level to play
    #[arg(long, default_value_t = Level::Perfect)]
    up_to: Level,
}

pub fn run(options: &Options, mut solver: Solver) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(
        out,
        "| Level | Against | Won | Drawn | Lost | Points | Different games |\n|---|---|---|---|---|---|---|"
    )?;
    for (lower, upper) in Level::ALL.into_iter().zip(Level::ALL.into_iter().skip(1)) {
        if upper > options.up_to {
            break;
        }
        let mut rng = seeded_rng(options.seed);
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        let mut different = HashSet::new();
        let bar = progress::bar(options.games.into(), upper.name());
        for game in bar.wrap_iter(0..usize::from(options.games)) {
            let upper_side = Side::after(game);
            let levels = if upper_side == Side::First { [upper, lower] } else { [lower, upper] };
            let game = play_game(levels, &mut rng, &mut solver);
            different.insert(game.to_string());
            match game.position().outcome() {
                Some(Outcome::Won { winner, .. }) if winner == upper_side => won += 1,
                Some(Outcome::Won { .. }) => lost += 1,
                _ => drawn += 1,
            }
        }
        bar.finish_and_clear();
        let points = f64::from(100 * won + 50 * drawn) / f64::from(options.games);
        writeln!(
            out,
            "| {upper} | {lower} | {won} | {drawn} | {lost} | {points:.1}% | {} |",
            different.len()
        )?;
    }
    Ok(())
}
