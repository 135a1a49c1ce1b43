//! `starts`: prints the fair starts, or finds them.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use four_engine::{Budget, Game, RatedPlayer, Solver, fair_starts};

use crate::progress;
use crate::simulation::{self, Contestant};

const DISCS: usize = 4;
/// A start must be even between two players of each of these ratings.
const RATINGS: [u16; 3] = [400, 700, 1000];
const EVEN: RangeInclusive<f64> = 0.45..=0.55;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Finds the fair starts, and prints them as `starts.txt` has them
    Make {
        /// Games from each start at each rating
        #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
        games: u16,
    },
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let Some(Command::Make { games }) = options.command else {
        return Ok(fair_starts().try_for_each(|start| writeln!(out, "{start}"))?);
    };
    let (draws, mut simulation) = (draws(), simulation::seeded(1));
    let bar = progress::bar(draws.len(), "starts");
    for start in bar.wrap_iter(draws.into_iter()) {
        let mut is_even = |rating: u16| {
            let contestant = Contestant { player: RatedPlayer::nearest(rating.into()), helper: None };
            EVEN.contains(&simulation.share([contestant; 2], &start, games))
        };
        if RATINGS.into_iter().all(&mut is_even) {
            bar.suspend(|| writeln!(out, "{start}"))?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// A game to each drawn position of that many discs. A position and its mirror image count as one, and those that are
/// their own mirror image are left out, since the lot would draw them twice as often.
fn draws() -> Vec<Game> {
    let (mut games, mut seen) = (vec![Game::new()], HashSet::new());
    for _ in 0..DISCS {
        let continuations = |game: &Game| {
            let game = game.clone();
            game.position().children().filter_map(move |(column, _)| {
                let mut next = game.clone();
                next.play(column).ok().map(|_| next)
            })
        };
        games =
            games.iter().flat_map(continuations).filter(|game| seen.insert(game.position().key())).collect();
    }
    let mut solver = Solver::with_bundled_book();
    games.retain(|game| {
        let position = game.position();
        position != position.mirrored()
            && Budget::unlimited(|budget| solver.score(position, budget)).value() == 0
    });
    games
}
