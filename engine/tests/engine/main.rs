//! The engine's tests. They are one binary, so that they are linked once and share their sample games.

mod book;
#[cfg(feature = "cli")]
mod cli;
mod coach;
mod common;
mod library;
mod notation;
mod players;
mod puzzles;
mod rated;
mod repertoire;
mod rules;
mod solver;
#[cfg(feature = "serde")]
mod stored_forms;
