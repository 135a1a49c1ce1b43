//! All that a player has done, as a set of facts that only grows, and the totals and ratings that follow from it.
//!
//! Merging is a union, so neither the order nor repeats change the result.

mod derived;
pub(crate) mod experience;
pub(crate) mod fact;
pub(crate) mod facts;
pub(crate) mod game_rating;
pub(crate) mod game_result;
pub(crate) mod reviewed_game;
pub(crate) mod totals;
pub(crate) mod unlisted_games;
