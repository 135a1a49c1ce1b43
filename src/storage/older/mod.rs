//! The formats of earlier releases, and how they become today's. No other folder knows of them.
//!
//! A release is named by its commit. In order they are `b0aa976`, `89f14d3` and `21aac48`.

pub(super) mod file;
mod first_version;
mod lines;
pub(super) mod migration;
pub(super) mod open_game;
pub(super) mod openings;
mod record;
pub(super) mod small_values;
