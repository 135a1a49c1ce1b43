//! A game in play, who plays it, its moves as a tree or a link, and what the engine has found out about it.

pub(crate) mod knowledge;
pub(crate) mod lineup;
pub(crate) mod link;
pub(crate) mod link_fields;
pub(crate) mod moves;
pub(crate) mod open_game;
pub(crate) mod open_games;
pub(crate) mod opponent;
pub(crate) mod origin;
pub(crate) mod pace;
pub(crate) mod pairing;
pub(crate) mod person;
pub(crate) mod query;
pub(crate) mod reading;
pub(crate) mod rival;
pub(crate) mod round;
pub(crate) mod series;
pub(crate) mod tally;
pub(crate) mod tree;
