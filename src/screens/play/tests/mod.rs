//! Play, through the effect loop.

mod buttons;
mod endings;
mod even_match;
mod fairness;
mod first_minute;
mod games;
mod help;
mod keeping;
mod matches;
mod questions;
mod today;
mod turns;
