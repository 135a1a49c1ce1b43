//! Proves every puzzle of a pack again.

use std::collections::HashSet;

use anyhow::ensure;
use four_engine::{Column, Puzzle, Solver, Theme};

use super::{Threads, grade};
use crate::progress;

pub fn run(puzzles: &[Puzzle], threads: &Threads) -> anyhow::Result<()> {
    let bar = progress::bar(puzzles.len(), "puzzles");
    let wrong = threads.map(puzzles.len(), &Solver::with_bundled_book(), |job, solver| {
        let fault = fault(&puzzles[job], solver);
        bar.inc(1);
        fault
    })?;
    bar.finish_and_clear();

    let faults: Vec<_> =
        wrong.into_iter().flatten().chain(repeats(puzzles)).chain(imbalances(puzzles)).collect();
    faults.iter().for_each(|fault| progress::report(format_args!("{fault}")));
    ensure!(faults.is_empty(), "the pack fails its check");
    progress::report(format_args!("all {} puzzles are sound", puzzles.len()));
    Ok(())
}

fn fault(puzzle: &Puzzle, solver: &mut Solver) -> Option<String> {
    let facts = |puzzle: &Puzzle| format!("{} {} {}", puzzle.column, puzzle.theme.name(), puzzle.difficulty);
    match grade::puzzle(&puzzle.game, solver) {
        Some(graded) if graded == *puzzle => None,
        Some(graded) => {
            Some(format!("{}: is {}, and should be {}", puzzle.game, facts(puzzle), facts(&graded)))
        }
        None => Some(format!("{}: does not meet the rules for a puzzle", puzzle.game)),
    }
}

fn repeats(puzzles: &[Puzzle]) -> impl Iterator<Item = String> {
    let mut seen = HashSet::new();
    puzzles
        .iter()
        .filter(move |puzzle| !seen.insert(puzzle.game.position().key()))
        .map(|puzzle| format!("{}: repeats or mirrors an earlier puzzle", puzzle.game))
}

fn imbalances(puzzles: &[Puzzle]) -> Vec<String> {
    let mut faults = Vec::new();
    for theme in Theme::ALL {
        let of_theme = || puzzles.iter().filter(|puzzle| puzzle.theme == theme);
        let (name, total) = (theme.name(), of_theme().count());
        if total == 0 {
            faults.push(format!("{name}: has no puzzle"));
        }
        for column in Column::ALL {
            let count = of_theme().filter(|puzzle| puzzle.column == column).count();
            if 4 * count > total {
                faults.push(format!("{name}: column {column} is the answer in {count} of {total}"));
            }
        }
    }
    faults
}
