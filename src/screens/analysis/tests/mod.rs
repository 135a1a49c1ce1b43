//! Analyse, through the effect loop.

mod board;
mod pasting;
mod studies;

use super::machine::Analysis;
use crate::app::tests::harness::Tab;

fn tree(tab: &Tab) -> String {
    tab.machine::<Analysis>().tree().text()
}
