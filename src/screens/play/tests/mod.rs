//! Play, through the effect loop.

mod even_match;
mod games;
mod matches;
mod today;
