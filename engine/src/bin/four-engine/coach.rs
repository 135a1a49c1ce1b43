//! `explain`, `review` and `coverage`. Every string in their JSON is digits or a fixed name, so none
//! needs escaping.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use four_engine::{
    Budget, Column, Explanation, ExplanationKind, Game, Grade, MoveReview, Paused, Position, Prospect, Side,
    Slip, Solver, Story,
};

use crate::games::{self, Entry};
use crate::progress::report;

pub fn explain(game: &Game, solver: &mut Solver, budget: &mut Budget) -> Result<String, Paused> {
    let Some(hint) = hint(game.position(), solver, budget)? else { return Ok("null".to_owned()) };
    let mut fields = vec![
        format!(r#""position":"{game}","column":{},"score":{}"#, hint.column, hint.score),
        format!(r#""kind":"{}","line":"{}""#, hint.kind.name(), digits(&hint.line)),
        format!(r#""squares":[{}]"#, list(hint.squares.cells().map(quoted))),
        format!(r#""proof":{}"#, hint.is_proof()),
    ];
    if let Some(plan) = hint.plan {
        let (rule, grab, playout) = (plan.rule.name(), or_null(plan.grab), digits(&hint.playout));
        fields.push(format!(r#""rule":"{rule}","grab":{grab},"playout":"{playout}""#));
    }
    Ok(format!("{{{}}}", fields.join(",")))
}

pub fn review(game: &Game, solver: &mut Solver, budget: &mut Budget) -> Result<String, Paused> {
    let mut reviews = Vec::new();
    for (played, cell) in game.cells().iter().enumerate().rev() {
        reviews.extend(MoveReview::of(game.position_after(played), cell.column, solver, budget)?);
    }
    reviews.reverse();
    let story = Story::of(game, &reviews);
    let moves = game.cells().iter().zip(&reviews).zip(1..).map(|((cell, review), number)| {
        let slip = story.slip(number);
        let (grade, slip) = (grade(review.grade(), slip), or_null(slip.map(|slip| slip.kind.name())));
        format!(r#"{{"column":{},"grade":"{grade}","slip":{slip}}}"#, cell.column)
    });
    let moments = story.moments(&Side::ALL);
    let moments = list(moments.iter().map(usize::to_string));
    Ok(format!(r#"{{"game":"{game}","moves":[{}],"moments":[{moments}]}}"#, list(moves)))
}

/// Prints how the hint is explained in each position of these games that the side to move can win.
pub fn coverage(arguments: Vec<String>, mut solver: Solver) -> anyhow::Result<ExitCode> {
    let mut hints = Vec::new();
    let mut status = ExitCode::SUCCESS;
    let add_game = |Entry { line, game }| match game {
        Ok(game) => hints.extend(winning_hints(&game, &mut solver)),
        Err(error) => {
            report(format_args!("line {line}: {error}"));
            status = ExitCode::FAILURE;
        }
    };
    games::read(arguments, add_game).context("cannot read standard input")?;

    let mut out = io::stdout().lock();
    writeln!(out, "| Kind | Proof | Positions | Share |\n|---|---|--:|--:|")?;
    let mut row = |name: &str, is_proof: bool, count: usize| {
        let share = 100.0 * count as f64 / hints.len().max(1) as f64;
        writeln!(out, "| {name} | {} | {count} | {share:.1}% |", if is_proof { "yes" } else { "no" })
    };
    for is_proof in [true, false] {
        for kind in ExplanationKind::ALL {
            let count = hints.iter().filter(|&&hint| hint == (kind, is_proof)).count();
            if count > 0 {
                row(kind.name(), is_proof, count)?;
            }
        }
        row("all", is_proof, hints.iter().filter(|hint| hint.1 == is_proof).count())?;
    }
    Ok(status)
}

/// The kind of each, and whether it is a proof.
fn winning_hints(game: &Game, solver: &mut Solver) -> Vec<(ExplanationKind, bool)> {
    let positions = (0..=game.len()).rev().map(|moves| game.position_after(moves));
    let hints = positions.filter_map(|position| {
        Budget::unlimited(|budget| match solver.prospect(position, budget)? {
            Prospect::Win => hint(position, solver, budget),
            _ => Ok(None),
        })
    });
    hints.map(|hint| (hint.kind, hint.is_proof())).collect()
}

fn hint(position: Position, solver: &mut Solver, budget: &mut Budget) -> Result<Option<Explanation>, Paused> {
    let scores = solver.column_scores(position, budget)?;
    Explanation::of_best(position, &scores, solver, budget)
}

fn grade(grade: Grade, slip: Option<&Slip>) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good if slip.is_some() => "slip",
        Grade::Good => "good",
        Grade::Mistake => "mistake",
        Grade::Blunder => "blunder",
    }
}

fn digits(columns: &[Column]) -> String {
    columns.iter().map(Column::to_string).collect()
}

fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(",")
}

fn quoted(value: impl ToString) -> String {
    format!("\"{}\"", value.to_string())
}

fn or_null(value: Option<impl ToString>) -> String {
    value.map_or("null".to_owned(), quoted)
}
