//! Analyse, through the effect loop.

mod board;
mod pasting;
mod studies;

use crate::app::tests::harness::Tab;
use crate::screens::analysis::machine::Analysis;

fn tree(tab: &Tab) -> String {
    tab.machine::<Analysis>().tree().text()
}
