//! The command line, as a script would use it.

mod blocks;
mod coach;
mod commands;
mod fairness;
mod input;
mod puzzles;
mod rated;
mod repertoire;

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_four-engine"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs the command on this standard input. Returns standard output, standard error and the exit status.
fn pipe(arguments: &[&str], input: impl AsRef<[u8]>) -> (String, String, i32) {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr), output.status.code().unwrap())
}

/// Runs the command with nothing on standard input.
fn run(arguments: &[&str]) -> (String, String, i32) {
    pipe(arguments, "")
}
