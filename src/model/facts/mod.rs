//! All that a player has done, as a set that only grows. Merging is a union: neither the order nor
//! repeats change the result. `docs/formats.md` says how to add a kind of fact.

mod derived;
pub(crate) mod fact;
pub(crate) mod game_result;
pub(crate) mod old_totals;
pub(crate) mod set;
pub(crate) mod totals;
