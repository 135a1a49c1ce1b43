//! `ladder`: each level against the one below, each rating against 200 less, and the levels' ratings.

use std::collections::HashSet;
use std::io::{self, Write};

use four_engine::{Level, Outcome, Player, RatedPlayer, Side, Solver, seeded_rng};

use crate::progress;

/// The gap between two rated players that meet.
const STEP: u16 = 200;

#[derive(clap::Args)]
pub struct Options {
    /// Games for each pair of players; they start by turns
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The strongest level to play, which also limits the ratings
    #[arg(long, default_value_t = Level::Perfect)]
    up_to: Level,
}

pub fn run(options: &Options, mut solver: Solver) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let mut play = |player: Player, against: Player| Match::play(player, against, options, &mut solver);
    let levels: Vec<Level> = Level::ALL.into_iter().filter(|&level| level <= options.up_to).collect();

    writeln!(out, "{}", heading("Level"))?;
    for pair in levels.windows(2) {
        writeln!(out, "{}", play(pair[1].into(), pair[0].into()).row())?;
    }

    writeln!(out, "\n{}", heading("Rating"))?;
    for lower in (RatedPlayer::WEAKEST.rating()..=options.up_to.rating() - STEP).step_by(100) {
        let (Ok(lower), Ok(upper)) = (RatedPlayer::new(lower), RatedPlayer::new(lower + STEP)) else { break };
        writeln!(out, "{}", play(upper.into(), lower.into()).row())?;
    }

    writeln!(
        out,
        "\n| Level | Stated rating | Points against that rating | Measured rating |\n|---|---|---|---|"
    )?;
    for level in levels {
        let peer = RatedPlayer::nearest(level.rating().into());
        let share = play(level.into(), peer.into()).share();
        let measured = f64::from(peer.rating()) + 400.0 * (share / (1.0 - share)).log10();
        writeln!(out, "| {level} | {} | {:.1}% | {measured:.0} |", level.rating(), 100.0 * share)?;
    }
    Ok(())
}

fn heading(player: &str) -> String {
    format!(
        "| {player} | Against | Won | Drawn | Lost | Points | Different games |\n|---|---|---|---|---|---|---|"
    )
}

/// A series of games. The results are counted for the first of `players`.
struct Match {
    players: [Player; 2],
    won: u32,
    drawn: u32,
    lost: u32,
    games: HashSet<String>,
}

impl Match {
    fn play(player: Player, against: Player, options: &Options, solver: &mut Solver) -> Self {
        let mut rng = seeded_rng(options.seed);
        let mut this = Self { players: [player, against], won: 0, drawn: 0, lost: 0, games: HashSet::new() };
        let bar = progress::bar(options.games.into(), &player.to_string());
        for number in bar.wrap_iter(0..usize::from(options.games)) {
            let side = Side::after(number);
            let players = if side == Side::First { [player, against] } else { [against, player] };
            let game = Player::play_game(players, &mut rng, solver);
            this.games.insert(game.to_string());
            match game.position().outcome() {
                Some(Outcome::Won { winner, .. }) if winner == side => this.won += 1,
                Some(Outcome::Won { .. }) => this.lost += 1,
                _ => this.drawn += 1,
            }
        }
        bar.finish_and_clear();
        this
    }

    /// The first player's share of the points, with half a point for a draw.
    fn share(&self) -> f64 {
        f64::from(2 * self.won + self.drawn) / f64::from(2 * (self.won + self.drawn + self.lost))
    }

    fn row(&self) -> String {
        let Self { players: [player, against], won, drawn, lost, games } = self;
        format!(
            "| {player} | {against} | {won} | {drawn} | {lost} | {:.1}% | {} |",
            100.0 * self.share(),
            games.len()
        )
    }
}
