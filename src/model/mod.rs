//! Plain data and rules, with no DOM, in four folders: `training`, `people`, `record` and `game`. Each may use those
//! after it in that list, and all may use the files beside them.

pub(crate) mod as_columns;
pub(crate) mod clock;
pub(crate) mod game;
pub(crate) mod id;
pub(crate) mod people;
pub(crate) mod record;
pub(crate) mod training;
pub(crate) mod work_store;
