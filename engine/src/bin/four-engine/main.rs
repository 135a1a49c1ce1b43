//! The command line of `four-engine`.

mod answer;
mod book;
mod ladder;
mod lines;
mod progress;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use four_engine::{Book, Level, Solver};

use crate::answer::Question;

/// Plays and solves Four in a Row.
///
/// A position is the columns played, 1 to 7 or a to g, first player first: 4453. A score is for
/// the side to move: 0 is a draw, a win is 22 minus the number of discs that the winner will have
/// played, and a loss is the negative of that.
#[derive(Parser)]
#[command(name = "four-engine", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints each position and the column that a level plays there
    Move {
        /// beginner, easy, classic, hard, expert or perfect
        #[arg(long, default_value_t)]
        level: Level,
        /// Makes the choice among equal moves repeatable
        #[arg(long)]
        seed: Option<u64>,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position and its exact score
    Solve {
        /// Prints only 1 for a win, 0 for a draw or -1 for a loss, which is quicker
        #[arg(long)]
        weak: bool,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position and the score of playing each column, - for a full one
    Analyze {
        #[command(flatten)]
        input: Input,
    },
    /// Plays each level against the one below and prints a table
    Ladder(ladder::Options),
    /// Makes the opening book; run it again to resume
    Book(book::Options),
}

#[derive(Args)]
struct Input {
    /// Searches every position, however early
    #[arg(long)]
    no_book: bool,
    /// Positions; "" is the empty board. Without any, one a line from standard input
    positions: Vec<String>,
}

fn solver(with_book: bool) -> Solver {
    let mut solver = Solver::new();
    if with_book {
        match Book::from_bytes(Book::BUNDLED) {
            Ok(book) => solver.set_book(book),
            Err(error) => eprintln!("four-engine: {error}; early positions will be slow"),
        }
    }
    solver
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (question, input) = match command {
        Command::Move { level, seed, input } => {
            (Question::Move { level, seed: seed.unwrap_or_else(rand::random) }, input)
        }
        Command::Solve { weak: true, input } => (Question::Prospect, input),
        Command::Solve { weak: false, input } => (Question::Score, input),
        Command::Analyze { input } => (Question::Columns, input),
        Command::Ladder(options) => return ladder::run(&options, solver(true)).map(|()| ExitCode::SUCCESS),
        Command::Book(options) => return book::run(&options).map(|()| ExitCode::SUCCESS),
    };
    answer::each(question, lines::read(input.positions), solver(!input.no_book))
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        // A reader such as `head` closing the pipe is no fault.
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        eprintln!("four-engine: {error:#}");
        ExitCode::FAILURE
    })
}
