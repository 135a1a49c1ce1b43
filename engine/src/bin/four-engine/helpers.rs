//! `helpers`: the gap in rating that each helper makes up.

use std::io::{self, Write};

use four_engine::{Game, Helper, RatedPlayer};
use rand::Rng;

use crate::simulation::{self, Contestant, Simulation};

#[derive(clap::Args)]
pub struct Options {
    /// Games on each side in each of the four series behind a figure
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The highest rating to help
    #[arg(long, default_value = "1200")]
    up_to: RatedPlayer,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let (mut out, mut simulation) = (io::stdout(), simulation::seeded(options.seed));
    writeln!(out, "| Rating | Basic helper | Strong helper |\n|--:|--:|--:|")?;
    for rating in (200..=options.up_to.rating()).step_by(200) {
        let player = RatedPlayer::new(rating)?;
        let [basic, strong] = Helper::ALL.map(|helper| {
            strength(Contestant { player, helper: Some(helper) }, options.games, &mut simulation)
                - f64::from(rating)
        });
        writeln!(out, "| {rating} | {basic:+.0} | {strong:+.0} |")?;
    }
    Ok(())
}

/// The rating that `helped` plays level with. Each series is against the best guess so far. The first is too
/// uneven to trust, so the result is the mean of the later ones.
fn strength(helped: Contestant, games: u16, simulation: &mut Simulation<impl Rng>) -> f64 {
    let mut rating = f64::from(helped.player.rating());
    for weight in [1.0, 1.0, 1.0 / 2.0, 1.0 / 3.0] {
        let other = Contestant { player: RatedPlayer::nearest(rating), helper: None };
        let [first, second] =
            [[helped, other], [other, helped]].map(|pair| simulation.share(pair, &Game::new(), games));
        let share = f64::midpoint(first, 1.0 - second).clamp(0.01, 0.99);
        let guess = f64::from(other.player.rating()) + 400.0 * (share / (1.0 - share)).log10();
        rating += weight * (guess - rating);
    }
    rating
}
