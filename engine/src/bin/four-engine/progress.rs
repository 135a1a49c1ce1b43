//! Progress on standard error. Nothing is drawn unless that is a terminal.

use std::fmt::Arguments;
use std::io::{self, Write};

use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// No bar is drawn for less than this, about a quarter of a second.
const QUIET_NODES: u64 = 2_000_000;

/// Writes a line on standard error. Unlike `eprintln!`, it does not panic if nobody is listening.
pub fn report(message: Arguments) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub fn bar(length: usize, label: &str) -> ProgressBar {
    let style = style("{prefix} {wide_bar} {pos}/{len}, {elapsed} so far, {eta} to go");
    ProgressBar::new(length as u64).with_style(style).with_prefix(label.to_owned())
}

/// A counter for work whose length is not known.
pub fn counter(label: &str) -> ProgressBar {
    ProgressBar::no_length()
        .with_style(style("{human_pos} {prefix} in {elapsed}"))
        .with_prefix(label.to_owned())
}

/// The progress of a run of searches. It shows once they have taken more than a moment.
pub struct SearchProgress {
    /// How many searches there will be, if that is known.
    length: Option<usize>,
    finished: u64,
    nodes: u64,
    bar: Option<ProgressBar>,
}

impl SearchProgress {
    pub fn new(length: Option<usize>) -> Self {
        Self { length, finished: 0, nodes: 0, bar: None }
    }

    /// Counts positions that have been searched, and perhaps an answer.
    pub fn advance(&mut self, nodes: u64, answered: bool) {
        self.nodes += nodes;
        self.finished += u64::from(answered);
        if self.nodes >= QUIET_NODES {
            let bar = self.bar.get_or_insert_with(|| searching_bar(self.length));
            bar.set_position(self.finished);
            bar.set_message(HumanCount(self.nodes).to_string());
        }
    }

    /// Takes the bar out of the way of other output.
    pub fn print<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

fn searching_bar(length: Option<usize>) -> ProgressBar {
    let count = if length.is_some() { "{bar:20} {pos}/{len}" } else { "{pos}" };
    let template = format!("{{spinner}} {count} answered, {{msg}} positions searched in {{elapsed}}");
    ProgressBar::new(length.unwrap_or(0) as u64).with_style(style(&template))
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}
