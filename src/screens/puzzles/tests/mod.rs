//! Puzzles, through the effect loop.

mod daily;
mod history;
mod mistakes;
mod solving;

use super::attempt::Attempt;
use super::machine::Puzzles;
use crate::app::tests::harness::{Device, Tab};
use crate::model::puzzles::rating::PuzzleRating;

fn open(device: &Device, route: &str) -> Tab {
    Tab::with_pack(device, &format!("#/puzzles{route}"))
}

fn attempt(tab: &Tab) -> &Attempt {
    tab.machine::<Puzzles>().attempt().unwrap()
}

/// Rated puzzles solved at the first try, and tried.
fn tally(tab: &Tab) -> (usize, usize) {
    let rating = PuzzleRating::of(&tab.profile().facts);
    (rating.solved, rating.tried())
}
