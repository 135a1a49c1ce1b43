//! The puzzles, and what the facts say of the player's progress in them.

pub(crate) mod daily;
pub(crate) mod history;
pub(crate) mod mistakes;
pub(crate) mod pack;
pub(crate) mod rating;
