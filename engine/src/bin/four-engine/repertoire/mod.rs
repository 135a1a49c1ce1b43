//! `repertoire`: prints the openings to learn, or works them out again.

mod choice;
mod graph;
mod grouping;
mod paths;
mod side_lines;

use std::collections::HashMap;
use std::fmt::Write as _;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use four_engine::{Book, Family, Repertoire, Solver};

use self::graph::Graph;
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
}

pub fn run(options: &Options) -> anyhow::Result<()> {
    match &options.task {
        None => print(Repertoire::bundled()),
        Some(Task::Make { out }) => make(out),
    }
}

/// The moves that have no proof behind them. `explain` gives the others.
fn print(repertoire: &Repertoire) -> anyhow::Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    for line in repertoire.lines() {
        for variation in &line.variations {
            for &played in variation.new_moves.iter().filter(|&&played| played < variation.opening) {
                let moves =
                    if played == 0 { "-".to_owned() } else { variation.game.prefix(played).to_string() };
                writeln!(out, "{moves} {} {}", variation.game.cells()[played].column, line.name)?;
            }
        }
    }
    Ok(out.flush()?)
}

fn make(out: &Path) -> anyhow::Result<()> {
    let mut solver = Solver::with_table_bytes(TABLE_BYTES);
    solver.set_book(Book::bundled());
    let mut graph = Graph::new(solver);
    let choices = choice::cheapest(&mut graph, &progress::counter("positions"));

    let against_perfect = grouping::into_lines(paths::against_perfect(&mut graph, &choices));
    let detours = side_lines::against_other_replies(&choices, &mut graph.solver);
    let lines = (against_perfect.into_iter().map(|line| (Family::against_perfect(&line[0].game), line)))
        .chain(detours.into_iter().map(|line| (Family::Detour, line)))
        .chain(side_lines::going_second(&mut graph.solver).into_iter().map(|line| (Family::Second, line)));

    let (mut text, mut numbers) = (String::new(), HashMap::new());
    for (family, line) in lines {
        let number = numbers.entry(family).and_modify(|number| *number += 1).or_insert(1);
        for path in line {
            let moves = path.game.to_string();
            let (opening, ending) = moves.split_at(path.opening);
            writeln!(text, "{}", format!("{}-{number} {opening} {ending}", family.name()).trim_end())?;
        }
    }
    std::fs::write(out, text).with_context(|| format!("cannot write {}", out.display()))
}
