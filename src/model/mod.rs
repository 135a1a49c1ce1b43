//! Plain data and rules, with no DOM, in four rooms. Each may use those after it: `training`, `people`, `record`,
//! `game`. The files beside them serve all four.

pub(crate) mod as_columns;
pub(crate) mod clock;
pub(crate) mod game;
pub(crate) mod id;
pub(crate) mod people;
pub(crate) mod record;
pub(crate) mod training;
pub(crate) mod work_store;
