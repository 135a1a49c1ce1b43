//! `fit`: the rated player's weights, from games that people played.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use argmin::core::{CostFunction, Executor, Gradient, TerminationReason, TerminationStatus};
use argmin::solver::linesearch::MoreThuenteLineSearch;
use argmin::solver::quasinewton::LBFGS;
use four_engine::{Budget, Column, Game, MoveFeatures, Solver};

use crate::input::rows::{self, Splitter};
use crate::input::{Line, Lines};
use crate::progress::report;

/// The pull of each weight towards 0, against the log-likelihood of all the moves.
const RIDGE: f64 = 1.0;
/// One game in so many is left out, in turn, to judge the fit.
const FOLDS: usize = 5;

#[derive(clap::Args)]
pub struct Options {
    /// A game a line, then a letter for who made each move: r a regular, c a casual visitor, b a bot
    games: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
enum Group {
    Casual,
    Regular,
}

struct Choice {
    /// The index of its game.
    game: usize,
    group: Group,
    options: [Option<MoveFeatures>; 7],
    played: Column,
}

impl Choice {
    fn chances(&self, weights: &[f64]) -> [f64; 7] {
        MoveFeatures::chances(&self.options, weights)
    }

    fn surprise(&self, weights: &[f64]) -> f64 {
        -self.chances(weights)[self.played.index()].ln()
    }

    fn is_likeliest(&self, weights: &[f64]) -> bool {
        let chances = self.chances(weights);
        Column::ALL.into_iter().max_by(|a, b| chances[a.index()].total_cmp(&chances[b.index()]))
            == Some(self.played)
    }
}

/// Prints the source of `weights.rs`, and on standard error how well it predicts unseen games.
pub fn run(options: &Options) -> anyhow::Result<()> {
    let choices = read(&options.games)?;
    let mut columns = Vec::new();
    for (group, name) in [(Group::Casual, "casual visitors"), (Group::Regular, "regulars")] {
        let own: Vec<_> = choices.iter().filter(|choice| choice.group == group).collect();
        let has_every_fold = (0..FOLDS).all(|fold| own.iter().any(|choice| choice.game % FOLDS == fold));
        ensure!(has_every_fold, "too few games have moves by {name}");
        let (share, bits) = cross_validate(&own)?;
        report(format_args!(
            "{name}: {} moves; in games left out, {:.1}% are the likeliest column, at {bits:.3} bits a move",
            own.len(),
            100.0 * share
        ));
        columns.push(fit(own)?);
    }
    Ok(io::stdout().write_all(source(&columns[0], &columns[1])?.as_bytes())?)
}

fn read(path: &Path) -> anyhow::Result<Vec<Choice>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut lines = Lines::new(BufReader::new(File::open(path).with_context(cannot_read)?));
    let (mut choices, mut solver, mut splitter) = (Vec::new(), Solver::new(), Splitter::default());
    let mut games = 0;
    while let Some(Line { number, text }) = lines.next().with_context(cannot_read)? {
        let text = text.to_lowercase();
        let fields = splitter.fields(&text, rows::delimiters(&text).next().unwrap_or(b' '));
        let words: Vec<_> = fields.iter().flat_map(|field| field.split_whitespace()).collect();
        if words.is_empty() {
            continue;
        }
        let (game, groups) = read_row(&words).with_context(|| format!("line {number}"))?;
        for (moves, group) in groups.into_iter().enumerate() {
            let Some(group) = group else { continue };
            let before = game.prefix(moves);
            let options = Budget::unlimited(|budget| MoveFeatures::of_columns(&before, &mut solver, budget));
            choices.push(Choice { game: games, group, options, played: game.cells()[moves].column });
        }
        games += 1;
    }
    Ok(choices)
}

/// Reads a game and the group of each of its moves. A bot's move has no group.
fn read_row(words: &[&str]) -> anyhow::Result<(Game, Vec<Option<Group>>)> {
    let [moves, letters] = words else {
        bail!("expected a game, a space, and a letter for each move");
    };
    let game: Game = moves.parse()?;
    let groups = letters.chars().map(|letter| match letter {
        'c' => Ok(Some(Group::Casual)),
        'r' => Ok(Some(Group::Regular)),
        'b' => Ok(None),
        _ => bail!("{letter:?} is not r, c or b"),
    });
    let groups = groups.collect::<anyhow::Result<Vec<_>>>()?;
    ensure!(groups.len() == game.len(), "{} moves have {} letters", game.len(), groups.len());
    Ok((game, groups))
}

/// The share of moves that were the likeliest, and the mean surprise in bits.
fn cross_validate(choices: &[&Choice]) -> anyhow::Result<(f64, f64)> {
    let (mut likeliest, mut surprise) = (0.0, 0.0);
    for fold in 0..FOLDS {
        let (unseen, seen): (Vec<_>, _) = choices.iter().partition(|choice| choice.game % FOLDS == fold);
        let weights = fit(seen)?;
        for choice in unseen {
            likeliest += f64::from(choice.is_likeliest(&weights));
            surprise += choice.surprise(&weights);
        }
    }
    let count = choices.len() as f64;
    Ok((likeliest / count, surprise / count / 2f64.ln()))
}

fn fit(choices: Vec<&Choice>) -> anyhow::Result<Vec<f64>> {
    let solver = LBFGS::new(MoreThuenteLineSearch::new(), 10).with_tolerance_grad(1e-6)?;
    let start = vec![0.0; MoveFeatures::COUNT];
    let result = Executor::new(Likelihood(choices), solver)
        .configure(|state| state.param(start).max_iters(500))
        .run()?;
    let status = &result.state.termination_status;
    ensure!(
        *status == TerminationStatus::Terminated(TerminationReason::SolverConverged),
        "the fit failed: {status}"
    );
    result.state.best_param.context("the fit found no weights")
}

/// The cost to minimise: the negative log-likelihood of the choices plus the ridge penalty, per choice.
struct Likelihood<'a>(Vec<&'a Choice>);

impl CostFunction for Likelihood<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, weights: &Vec<f64>) -> anyhow::Result<f64> {
        let ridge: f64 = weights.iter().map(|weight| RIDGE * weight * weight / 2.0).sum();
        let surprise: f64 = self.0.iter().map(|choice| choice.surprise(weights)).sum();
        Ok((ridge + surprise) / self.0.len() as f64)
    }
}

impl Gradient for Likelihood<'_> {
    type Param = Vec<f64>;
    type Gradient = Vec<f64>;

    fn gradient(&self, weights: &Vec<f64>) -> anyhow::Result<Vec<f64>> {
        let mut slopes: Vec<_> = weights.iter().map(|weight| RIDGE * weight).collect();
        for choice in &self.0 {
            let chances = choice.chances(weights);
            for (column, features) in choice.options.iter().enumerate() {
                let excess = chances[column] - f64::from(column == choice.played.index());
                for (slope, value) in
                    slopes.iter_mut().zip(features.iter().flat_map(|features| features.values))
                {
                    *slope += excess * value;
                }
            }
        }
        Ok(slopes.iter().map(|slope| slope / self.0.len() as f64).collect())
    }
}

fn source(casual: &[f64], regular: &[f64]) -> Result<String, std::fmt::Error> {
    let mut text = String::from(
        "//! Written by `four-engine fit`, from the games that the public played on the profile page of the\n\
         //! GitHub repository JonathanGin52/JonathanGin52.\n\n\
         use super::MoveFeatures;\n\n\
         /// Each feature's weight for casual visitors and for regulars, in thousandths.\n\
         pub(super) const WEIGHTS: [(&str, i16, i16); MoveFeatures::COUNT] = [\n",
    );
    for ((name, casual), regular) in MoveFeatures::names().iter().zip(casual).zip(regular) {
        writeln!(
            text,
            "    ({name:?}, {}, {}),",
            (1000.0 * casual).round() as i16,
            (1000.0 * regular).round() as i16
        )?;
    }
    Ok(text + "];\n")
}
