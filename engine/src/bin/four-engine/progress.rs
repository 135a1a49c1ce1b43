//! Progress on standard error. Nothing is drawn unless that is a terminal.

use four_engine::{Budget, Paused};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// About a quarter of a second.
const SLICE: u64 = 2_000_000;

pub fn bar(length: usize, label: &str) -> ProgressBar {
    let style = style("{prefix} {wide_bar} {pos}/{len}, {elapsed} so far, {eta} to go");
    ProgressBar::new(length as u64).with_style(style).with_prefix(label.to_owned())
}

/// The progress of a run of searches. It shows once they have taken more than a moment.
pub struct Watch {
    /// How many searches there will be, if that is known.
    length: Option<usize>,
    finished: u64,
    nodes: u64,
    bar: Option<ProgressBar>,
}

impl Watch {
    pub fn new(length: Option<usize>) -> Self {
        Self { length, finished: 0, nodes: 0, bar: None }
    }

    /// Runs a search to its end.
    pub fn run<T>(&mut self, mut search: impl FnMut(&mut Budget) -> Result<T, Paused>) -> T {
        loop {
            let mut budget = Budget::nodes(SLICE);
            let result = search(&mut budget);
            self.nodes += SLICE - budget.remaining();
            self.finished += u64::from(result.is_ok());
            if self.nodes >= SLICE {
                let bar = self.bar.get_or_insert_with(|| searching_bar(self.length));
                bar.set_position(self.finished);
                bar.set_message(HumanCount(self.nodes).to_string());
            }
            if let Ok(answer) = result {
                return answer;
            }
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
