//! The command line of `four-engine`.

mod answer;
mod book;
mod coach;
mod fit;
mod helpers;
mod input;
mod ladder;
mod progress;
mod puzzles;
mod question;
mod repertoire;
mod simulation;
mod starts;
mod workers;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand, value_parser};
use four_engine::{Level, Player, RatedPlayer, Solver};

use crate::progress::report;
use crate::question::Question;

/// Plays and solves Four in a Row.
///
/// A position is the columns played, 1 to 7 or a to g, first player first: 4453. Squares (d1 d2
/// e1 c1), links and diagrams are read too. A score is for the side to move: 0 is a draw, a win is
/// 22 minus the number of discs that the winner will have played, and a loss is the negative of that.
#[derive(Parser)]
#[command(name = "four-engine", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints each position and the column that a level or a rated player plays there
    Move {
        /// beginner, easy, classic, hard, expert or perfect
        #[arg(long, default_value_t)]
        level: Level,
        /// 100 to 2000: a player who errs as people do, in place of a level
        #[arg(long, conflicts_with = "level")]
        rating: Option<RatedPlayer>,
        /// Makes the choices repeatable
        #[arg(long)]
        seed: Option<u64>,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position and the chance that a rated player plays each column
    Predict {
        /// 100 to 2000
        #[arg(long)]
        rating: RatedPlayer,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position and its exact score
    Solve {
        /// Prints only 1 for a win, 0 for a draw or -1 for a loss, which is quicker
        #[arg(long)]
        weak: bool,
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position and the score of playing each column, - for a full one
    Analyze {
        #[command(flatten)]
        threads: Threads,
        #[command(flatten)]
        input: Input,
    },
    /// Prints each position's hint and why it works, as JSON
    Explain(Input),
    /// Prints each game's grades, slips and most instructive moves, as JSON
    Review {
        /// The errors that a player of this rating is likeliest to avoid come first
        #[arg(long, default_value = "900")]
        rating: RatedPlayer,
        #[command(flatten)]
        input: Input,
    },
    /// Counts how the winning positions of some games are explained, and prints a table
    Coverage {
        /// Leaves out the positions with fewer discs
        #[arg(long, value_name = "DISCS", default_value_t = 0)]
        from: usize,
        #[command(flatten)]
        input: Input,
    },
    /// Plays the levels and the ratings against each other and prints tables
    Ladder(ladder::Options),
    /// Measures the gap in rating that each helper makes up, and prints a table
    Helpers(helpers::Options),
    /// Prints the fair starts, one a line
    Starts(starts::Options),
    /// Fits the rated player to games that people played, and prints the source of its weights
    Fit(fit::Options),
    /// Makes the opening book; run it again to resume
    Book(book::Options),
    /// Prints the puzzle pack, a puzzle a line: moves, solving column, theme, difficulty
    Puzzles(puzzles::Options),
    /// Prints the openings to learn, a position a line: moves, the column to play, the line's name
    Repertoire(repertoire::Options),
}

#[derive(Args)]
struct Input {
    /// Searches every position, however early
    #[arg(long)]
    no_book: bool,
    /// Positions; "" or - is the empty board. Without any, one a line from standard input
    positions: Vec<String>,
}

impl Input {
    fn solver(&self) -> Solver {
        if self.no_book { Solver::new() } else { Solver::with_bundled_book() }
    }
}

#[derive(Args)]
struct Threads {
    /// Searches on so many threads; the answers stay in the order of the input
    #[arg(long = "threads", value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    count: u16,
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    let (question, input, threads) = match command {
        Command::Move { level, rating, seed, input } => {
            let player = rating.map_or(Player::Level(level), Player::Rated);
            (Question::Move { player, seed: seed.unwrap_or_else(rand::random) }, input, 1)
        }
        Command::Predict { rating, input } => (Question::Chances(rating), input, 1),
        Command::Solve { weak: true, threads, input } => (Question::Prospect, input, threads.count),
        Command::Solve { weak: false, threads, input } => (Question::Score, input, threads.count),
        Command::Analyze { threads, input } => (Question::Columns, input, threads.count),
        Command::Explain(input) => (Question::Explain, input, 1),
        Command::Review { rating, input } => (Question::Review(rating), input, 1),
        Command::Coverage { from, input } => {
            let solver = input.solver();
            return coach::coverage(input.positions, from, solver);
        }
        Command::Ladder(options) => {
            return ladder::run(&options, Solver::with_bundled_book()).map(|()| ExitCode::SUCCESS);
        }
        Command::Helpers(options) => return helpers::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Starts(options) => return starts::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Fit(options) => return fit::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Book(options) => return book::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Puzzles(options) => return puzzles::run(&options).map(|()| ExitCode::SUCCESS),
        Command::Repertoire(options) => return repertoire::run(&options).map(|()| ExitCode::SUCCESS),
    };
    let solver = input.solver();
    answer::each(question, input.positions, solver, threads)
}

fn main() -> ExitCode {
    run(Cli::parse().command).unwrap_or_else(|error| {
        // A reader such as `head` closing the pipe is no fault.
        if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        report(format_args!("four-engine: {error:#}"));
        ExitCode::FAILURE
    })
}
