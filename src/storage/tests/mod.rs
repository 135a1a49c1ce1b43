//! Storage as a tab uses it, through the effect loop.

mod even_match;
mod extended_facts;
mod faults;
mod formats;
mod openings;
mod players;
mod saving;
mod upgrade;
mod work;
