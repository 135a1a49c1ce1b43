//! Prints a board, each column's verdict and the best line.
//!
//! `cargo run --release --example analyse -- "d1 d2 e1 c1"`

use std::process::ExitCode;

use four_engine::{Budget, Column, Solver, read_game};

fn main() -> ExitCode {
    let text = std::env::args().skip(1).collect::<Vec<_>>().join(" ");
    let position = match read_game(&text) {
        Ok(game) => game.position(),
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::FAILURE;
        }
    };
    println!("{position}\n");

    let mut solver = Solver::with_bundled_book();
    let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
    for (column, score) in Column::ALL.into_iter().zip(scores) {
        if let Some(score) = score {
            println!("Column {column} {}", score.verdict(position));
        }
    }
    let line = Budget::unlimited(|budget| solver.best_line(position, budget));
    println!("Best line: {}", line.iter().map(Column::to_string).collect::<String>());
    ExitCode::SUCCESS
}
