//! A folder for each screen, with its machine, its view, its style and its tests. None imports another.

pub(crate) mod analysis;
pub(crate) mod friend;
pub(crate) mod help;
pub(crate) mod learn;
pub(crate) mod loading;
pub(crate) mod openings;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod puzzles;
pub(crate) mod record;
pub(crate) mod review;
pub(crate) mod settings;
