//! A line of output for each game of the input, in the same order.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use four_engine::Solver;

use crate::input::{self, Entry};
use crate::progress::{SearchProgress, report};
use crate::question::Question;
use crate::workers::Workers;

/// How many games may be read ahead of the one that is to be printed next.
const READ_AHEAD: usize = 4096;
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

/// Answers the games in `arguments`, or without any those of standard input.
pub fn each(
    question: Question,
    arguments: Vec<String>,
    solver: Solver,
    threads: u16,
) -> anyhow::Result<ExitCode> {
    let length = (!arguments.is_empty()).then_some(arguments.len());
    let is_typed = length.is_none() && io::stdin().is_terminal();
    let workers = Workers::start(question, solver, threads).context("cannot start the threads")?;

    // Reading has its own thread, so that waiting for the next line holds no answer back.
    let (sender, asked) = sync_channel(READ_AHEAD);
    let queue = Arc::clone(&workers);
    let reader = thread::Builder::new().spawn(move || {
        input::read(arguments, |Entry { line, game }| {
            let answer = game.and_then(|game| question.check(&game).map(|()| queue.ask(game)));
            // The receiver is gone only if the process is ending.
            let _ = sender.send((line, answer));
        })
    })?;

    let mut status = ExitCode::SUCCESS;
    let mut progress = SearchProgress::new(length);
    for (line, answer) in asked {
        match answer.and_then(|answer| wait(&answer, &workers, &mut progress)) {
            Ok(text) => progress.print(|| writeln!(io::stdout(), "{text}"))?,
            Err(error) => {
                progress.print(|| report(format_args!("line {line}: {error}")));
                status = ExitCode::FAILURE;
            }
        }
        // The progress bar is cleared, so that a person can type the next position.
        if is_typed {
            progress = SearchProgress::new(None);
        }
    }
    reader.join().map_err(|_| anyhow!("reading stopped"))?.context("cannot read standard input")?;
    Ok(status)
}

fn wait(
    answer: &Receiver<String>,
    workers: &Workers,
    progress: &mut SearchProgress,
) -> anyhow::Result<String> {
    loop {
        let result = answer.recv_timeout(PROGRESS_INTERVAL);
        progress.advance(workers.take_nodes(), result.is_ok());
        match result {
            Ok(text) => return Ok(text),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => bail!("the search stopped"),
        }
    }
}
