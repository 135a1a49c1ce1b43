//! `explain`, `review` and `coverage`.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use four_engine::{
    Budget, Column, Explanation, ExplanationKind, Game, Grade, MoveReview, Paused, Position, Prospect,
    RatedPlayer, Side, Slip, Solver, Story, chance_to_improve,
};
use serde::Serialize;

use crate::input::{self, Entry};
use crate::progress::report;

#[derive(Serialize)]
struct Hint {
    position: String,
    column: u8,
    score: i8,
    kind: &'static str,
    line: String,
    squares: Vec<String>,
    proof: bool,
    #[serde(flatten)]
    plan: Option<PlanFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<BTreeMap<u8, u8>>,
}

#[derive(Serialize)]
struct PlanFields {
    rule: &'static str,
    grab: Option<String>,
    playout: String,
}

#[derive(Serialize)]
struct Review {
    game: String,
    moves: Vec<GradedMove>,
    moments: Vec<usize>,
}

#[derive(Serialize)]
struct GradedMove {
    column: u8,
    grade: &'static str,
    slip: Option<&'static str>,
}

pub fn explain(game: &Game, solver: &mut Solver, budget: &mut Budget) -> Result<String, Paused> {
    Ok(json(hint(game.position(), solver, budget)?.map(|hint| {
        Hint {
            position: game.to_string(),
            column: hint.column.number(),
            score: hint.score.value(),
            kind: hint.kind.name(),
            line: digits(&hint.line),
            squares: hint.squares.cells().map(|cell| cell.to_string()).collect(),
            proof: hint.is_proof(),
            plan: hint.plan.map(|plan| PlanFields {
                rule: plan.rule.name(),
                grab: plan.grab.map(|cell| cell.to_string()),
                playout: digits(&hint.playout),
            }),
            cases: hint
                .cases
                .map(|cases| cases.iter().map(|(reply, answer)| (reply.number(), answer.number())).collect()),
        }
    })))
}

pub fn review(
    game: &Game,
    player: RatedPlayer,
    solver: &mut Solver,
    budget: &mut Budget,
) -> Result<String, Paused> {
    let mut reviews = Vec::new();
    for (played, cell) in game.cells().iter().enumerate().rev() {
        reviews.extend(MoveReview::of(game.position_after(played), cell.column, solver, budget)?);
    }
    reviews.reverse();
    let story = Story::of(game, &reviews);
    let moves = game.cells().iter().zip(&reviews).zip(1..).map(|((cell, review), number)| {
        let slip = story.slip(number);
        GradedMove {
            column: cell.column.number(),
            grade: grade(review.grade(), slip),
            slip: slip.map(|slip| slip.kind.name()),
        }
    });
    let mut chances = HashMap::new();
    for number in story.lapses(&Side::ALL) {
        let (before, played) = (game.prefix(number - 1), game.cells()[number - 1].column);
        chances.insert(number, chance_to_improve(&before, played, player.into(), solver, budget)?);
    }
    let moments = story.moments(&Side::ALL, |number| chances[&number]);
    Ok(json(Review { game: game.to_string(), moves: moves.collect(), moments }))
}

/// Prints how the hint is explained in each position of these games that the side to move can win.
pub fn coverage(arguments: Vec<String>, from_discs: usize, mut solver: Solver) -> anyhow::Result<ExitCode> {
    let mut hints = Vec::new();
    let mut status = ExitCode::SUCCESS;
    let add_game = |Entry { line, game }| match game {
        Ok(game) => hints.extend(winning_hints(&game, from_discs, &mut solver)),
        Err(error) => {
            report(format_args!("line {line}: {error}"));
            status = ExitCode::FAILURE;
        }
    };
    input::read(arguments, add_game).context("cannot read standard input")?;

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

/// The kind of the hint in each winning position of a game, and whether it is a proof.
fn winning_hints(game: &Game, from_discs: usize, solver: &mut Solver) -> Vec<(ExplanationKind, bool)> {
    let positions = (from_discs..=game.len()).rev().map(|moves| game.position_after(moves));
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
    Ok(Explanation::of_best(position, &scores, solver, budget)?
        .map(|hint| hint.or_by_cases(position, &scores)))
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

fn json(value: impl Serialize) -> String {
    serde_json::to_string(&value).expect("numbers, texts and lists always have a JSON form")
}
