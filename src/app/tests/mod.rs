//! The app as a player uses it, through the effect loop that the browser runs. Each screen's own tests
//! are in its folder, and use this harness.

pub(crate) mod device;
mod games;
pub(crate) mod harness;
mod narration;
mod navigation;
mod players;
mod random_games;
mod random_links;
mod random_merges;
mod random_work;
