//! Record, through the effect loop.

mod importing;
mod lists;
mod players;
mod rating;
mod results;
