//! `move`, `solve` and `analyze`: a line of output for each line of input.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use four_engine::{Game, IllegalMove, Level, Solver, seeded_rng};

use crate::lines::Line;
use crate::progress::watch;

#[derive(Clone, Copy)]
pub enum Question {
    Move { level: Level, seed: u64 },
    Score,
    Prospect,
    Columns,
}

pub fn each(
    question: Question,
    lines: impl Iterator<Item = io::Result<Line>>,
    mut solver: Solver,
) -> anyhow::Result<ExitCode> {
    let mut rng = seeded_rng(if let Question::Move { seed, .. } = question { seed } else { 0 });
    let mut answer = |line: &Line| -> anyhow::Result<String> {
        let game: Game = line.text.parse()?;
        let position = game.position();
        ensure!(!position.is_over(), "after move {}: {}", game.len(), IllegalMove::GameOver);
        let answer = watch(&format!("line {}", line.number), |budget| {
            Ok(match question {
                Question::Move { level, .. } => {
                    or_dash(level.choose(position, &mut rng, &mut solver, budget)?)
                }
                Question::Score => solver.score(position, budget)?.to_string(),
                Question::Prospect => (solver.prospect(position, budget)? as i8 - 1).to_string(),
                Question::Columns => solver.column_scores(position, budget)?.map(or_dash).join(" "),
            })
        });
        Ok(format!("{game} {answer}"))
    };

    let mut status = ExitCode::SUCCESS;
    for line in lines {
        let line = line.context("cannot read standard input")?;
        match answer(&line) {
            Ok(text) => writeln!(io::stdout(), "{text}")?,
            Err(error) => {
                eprintln!("line {}: {error}", line.number);
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}
