//! Progress on standard error. Nothing is drawn unless that is a terminal.

use std::time::Duration;

use four_engine::{Budget, Paused};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};

/// About a quarter of a second.
const SLICE: u64 = 2_000_000;

pub fn bar(length: usize, label: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, {elapsed} so far, {eta} to go");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length as u64).with_style(style).with_prefix(label.to_owned())
}

/// Runs a search to its end, showing how it goes if it takes more than a moment.
pub fn watch<T>(label: &str, mut search: impl FnMut(&mut Budget) -> Result<T, Paused>) -> T {
    let mut spinner: Option<ProgressBar> = None;
    let mut nodes = 0;
    loop {
        if let Ok(answer) = search(&mut Budget::nodes(SLICE)) {
            spinner.inspect(ProgressBar::finish_and_clear);
            return answer;
        }
        nodes += SLICE;
        let spinner = spinner.get_or_insert_with(|| {
            let spinner = ProgressBar::new_spinner();
            spinner.enable_steady_tick(Duration::from_millis(100));
            spinner
        });
        spinner.set_message(format!(
            "{label}: {} positions searched in {:.0?}",
            HumanCount(nodes),
            spinner.elapsed()
        ));
    }
}
