//! Games by link. Each line of moves that has been played, sent or received is a fact, so links merge as tabs and
//! files do: in any order, and any number of times.

pub(crate) mod arrival;
pub(crate) mod changes;
pub(crate) mod games;
pub(crate) mod known;
pub(crate) mod link;
mod link_code;
pub(crate) mod names;
mod outgoing;
mod results;
pub(crate) mod tallies;
