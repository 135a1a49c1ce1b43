//! `repertoire measure`: the second player's score against column 4, with the defence and without.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use four_engine::{Budget, Column, Game, Level, Player, RatedPlayer, Repertoire, Side, Solver, seeded_rng};

use super::defence::RATINGS;
use crate::simulation::points_of;

#[derive(clap::Args)]
pub struct Options {
    /// Games behind each figure
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
    #[arg(long, default_value_t = 2)]
    seed: u64,
    /// Counts instead how many of the first player's replies in these games the defence answers; a game begins each line
    #[arg(long)]
    people: Option<PathBuf>,
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    let mut out = io::stdout();
    if let Some(path) = &options.people {
        let text =
            std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        return Ok(cover(&text, &mut out)?);
    }
    let (mut solver, mut rng) = (Solver::with_bundled_book(), seeded_rng(options.seed));
    let equals = RATINGS.map(|rating| [Player::from(RatedPlayer::nearest(rating.into())); 2]);
    let levels = Level::ALL[..=Level::Hard as usize]
        .iter()
        .map(|&level| [level.into(), RatedPlayer::nearest(level.rating().into()).into()]);
    writeln!(out, "| First player | Second player | Without | With |\n|---|---|--:|--:|")?;
    for players in equals.into_iter().chain(levels) {
        let [without, with] = [false, true].map(|knows_defence| {
            let mut points = 0.0;
            for _ in 0..options.games {
                let mut game = Game::new().extended(&[Column::CENTRE]);
                while !game.position().is_over() {
                    let known = Repertoire::bundled()
                        .move_at(game.position())
                        .filter(|_| knows_defence && game.len() % 2 == 1);
                    let own = || {
                        Budget::unlimited(|budget| {
                            players[game.len() % 2].choose(&game, &mut rng, &mut solver, budget)
                        })
                    };
                    let column = known.map(|known| known.column).or_else(own);
                    game = game.extended(column.as_slice());
                }
                points += points_of(Side::Second, &game);
            }
            100.0 * points / f64::from(options.games)
        });
        writeln!(out, "| {} | {} | {without:.0}% | {with:.0}% |", players[0], players[1])?;
    }
    Ok(())
}

/// Looks at each move of the first player's that follows a move of the defence.
fn cover(text: &str, out: &mut impl Write) -> io::Result<()> {
    let (repertoire, mut counts) = (Repertoire::bundled(), Vec::<[usize; 2]>::new());
    let games = text.lines().filter_map(|line| line.split_whitespace().next()?.parse::<Game>().ok());
    for game in games.filter(|game| game.cells().first().is_some_and(|cell| cell.column == Column::CENTRE)) {
        let is_kept =
            |&played: &usize| repertoire.plays(game.position_after(played), game.cells()[played].column);
        for (index, played) in (1..game.len() - 1).step_by(2).take_while(is_kept).enumerate() {
            counts.resize(counts.len().max(index + 1), [0; 2]);
            counts[index][0] += 1;
            counts[index][1] += usize::from(repertoire.move_at(game.position_after(played + 2)).is_some());
        }
    }
    writeln!(out, "| First player's move | Games | Answered |\n|--:|--:|--:|")?;
    for (number, [games, answered]) in (2..).zip(counts) {
        writeln!(out, "| {number} | {games} | {answered} |")?;
    }
    Ok(())
}
