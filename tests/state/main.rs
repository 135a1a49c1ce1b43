//! The game as a player lives it, with no browser: a session, its storage and a real thinker.

mod coach;
mod harness;
mod links;
mod play;
mod random;
mod record;
mod storage;
