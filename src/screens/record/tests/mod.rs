//! Record, through the effect loop.

mod importing;
mod lists;
mod rating;
mod results;
