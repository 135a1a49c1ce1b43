//! `repertoire`: prints the openings to learn, or works them out again.

mod choice;
mod defence;
mod graph;
mod measure;
mod objection;
mod order;
mod side_lines;
mod trunk;

use std::collections::{HashMap, HashSet};
use std::fmt::Write as _;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use four_engine::{Book, Column, Family, Game, Objection, Repertoire, Solver, Trap};

use self::graph::Graph;
use self::trunk::Trunk;
use crate::progress;

const TABLE_BYTES: usize = 256 << 20;

#[derive(clap::Args)]
pub struct Options {
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Works the repertoire out; it gives the same file every time
    Make {
        /// Where it is written
        #[arg(long, default_value = "engine/repertoire.txt")]
        out: PathBuf,
    },
    /// Measures what the defence against column 4 adds to the second player's score
    Measure(measure::Options),
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    match &options.task {
        None => print(Repertoire::bundled()),
        Some(Task::Make { out }) => make(out),
        Some(Task::Measure(options)) => measure::run(options),
    }
}

fn print(repertoire: &Repertoire) -> anyhow::Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in repertoire.lines() {
        for variation in &line.variations {
            for &played in &variation.new_moves {
                let game = &variation.game;
                writeln!(out, "{} {} {}", game.prefix(played), game.cells()[played].column, line.name)?;
            }
        }
    }
    Ok(out.flush()?)
}

fn make(out: &Path) -> anyhow::Result<()> {
    let mut solver = Solver::with_table_bytes(TABLE_BYTES);
    solver.set_book(Book::bundled());
    let mut graph = Graph::new(solver);
    let exceptions = choice::fewest(&mut graph, &progress::counter("positions"))
        .context("the rule has too many exceptions")?;

    let mut trunk = Trunk::new(&mut graph, &exceptions);
    let mut lines: Vec<(Family, Vec<Game>)> = Vec::new();
    for (family, routes) in order::into_lines(&trunk.routes) {
        lines.push((family, routes.into_iter().map(|route| trunk.finish(route.game)).collect()));
    }
    let mut text = String::new();
    let mut replies = Vec::from_iter(trunk.replies.into_values());
    replies.sort_by_cached_key(|(game, _)| game.to_string());
    let solver = &mut graph.solver;
    lines.extend(side_lines::against_other_replies(solver).into_iter().map(|line| (Family::Detour, line)));
    let defence = defence::lines(&progress::counter("games"));
    lines.extend(defence.iter().map(|line| (Family::Defence, line.clone())));
    lines.extend(side_lines::going_second(solver).into_iter().map(|line| (Family::Second, line)));

    let (mut numbers, mut taught) = (HashMap::new(), HashSet::new());
    for (family, games) in lines {
        let number = numbers.entry(family).and_modify(|number| *number += 1).or_insert(1);
        for game in games {
            write!(text, "{}-{number} {game}", family.name())?;
            for played in ((game.len() - 1) % 2..game.len()).step_by(2) {
                let (before, column) = (game.prefix(played), game.cells()[played].column);
                let is_learned = if family.is_against_perfect() {
                    exceptions.contains_key(&before.position().key())
                } else {
                    played % 2 == 1 || game.cells()[..played].iter().any(|cell| cell.column != Column::CENTRE)
                };
                if is_learned && taught.insert(before.position().key()) {
                    write!(text, " {}", played + 1)?;
                    if family.is_against_perfect()
                        && let Some(Objection { by_rule, reply }) = objection::find(&before, column, solver)
                    {
                        write!(text, ":{by_rule}{reply}")?;
                    } else if family == Family::Defence
                        && let Some(Trap { error, percent, answer, score }) =
                            defence::trap(&game.prefix(played + 1), &defence.concat(), solver)
                    {
                        write!(text, ":{error},{percent},{answer},{}", score.value())?;
                    }
                }
            }
            writeln!(text)?;
        }
    }
    for (game, columns) in replies {
        writeln!(text, "replies {game} {}", String::from_iter(columns.iter().map(Column::to_string)))?;
    }
    std::fs::write(out, text).with_context(|| format!("cannot write {}", out.display()))
}
