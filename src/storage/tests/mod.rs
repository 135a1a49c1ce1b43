//! Storage as a tab uses it, through the effect loop.

mod even_match;
mod every_kind;
mod family;
mod faults;
mod formats;
mod later_kinds;
pub(crate) mod migration;
mod openings;
mod players;
mod saving;
mod upgrade;
mod work;
