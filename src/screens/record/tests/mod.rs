//! Record, through the effect loop.

mod importing;
mod lists;
mod merging;
mod moving;
mod players;
mod rating;
mod results;
