//! Puzzles, through the effect loop.

mod daily;
mod history;
mod mistakes;
mod solving;

use crate::app::tests::harness::{Device, Tab};
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::screens::puzzles::attempt::Attempt;
use crate::screens::puzzles::machine::Puzzles;

fn open(device: &Device, route: &str) -> Tab {
    Tab::with_pack(device, &format!("#/puzzles{route}"))
}

fn attempt(tab: &Tab) -> &Attempt {
    tab.machine::<Puzzles>().attempt().unwrap()
}

/// How many rated puzzles were solved at the first try, and how many were tried.
fn tally(tab: &Tab) -> (usize, usize) {
    let rating = PuzzleRating::of(&tab.profile().facts);
    (rating.solved, rating.tried())
}
