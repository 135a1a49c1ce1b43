//! `move`, `solve` and `analyze`: a line of output for each line of input.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use four_engine::{Game, IllegalMove, Level, Solver, seeded_rng};

use crate::lines::Line;
use crate::progress::Watch;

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
    let mut answer = |line: &Line, watch: &mut Watch| -> anyhow::Result<String> {
        let game: Game = line.text.parse()?;
        let position = game.position();
        ensure!(!position.is_over(), "after move {}: {}", game.len(), IllegalMove::GameOver);
        let answer = watch.run(|budget| {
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
    let length = lines.size_hint().1;
    let mut watch = Watch::new(length);
    for line in lines {
        let line = line.context("cannot read standard input")?;
        match answer(&line, &mut watch) {
            Ok(text) => watch.print(|| writeln!(io::stdout(), "{text}"))?,
            Err(error) => {
                watch.print(|| eprintln!("line {}: {error}", line.number));
                status = ExitCode::FAILURE;
            }
        }
        // A person who is typing the positions needs the line back.
        if length.is_none() && io::stdin().is_terminal() {
            watch = Watch::new(None);
        }
    }
    Ok(status)
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}
