//! The app as a player uses it, through the effect loop that the browser runs.

mod analysis;
mod device;
mod games;
pub(crate) mod harness;
mod navigation;
mod play;
mod puzzles;
mod random;
mod record;
mod review;
mod storage;
mod upgrade;
