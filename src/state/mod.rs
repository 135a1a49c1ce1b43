//! The game as the player lives it, with no DOM: an action goes in, and effects come out.
//!
//! The page runs the crate-private `app`, with a machine for each screen. [`Session`] is the public
//! machine for one game and its review.

pub(crate) mod action;
pub(crate) mod alerts;
pub(crate) mod analysis;
pub(crate) mod app;
pub mod as_text;
pub(crate) mod board;
pub(crate) mod cast;
pub(crate) mod clock;
mod coach;
pub(crate) mod context;
pub(crate) mod example;
pub(crate) mod exercise;
pub(crate) mod facts;
pub(crate) mod id;
mod knowledge;
pub(crate) mod learn;
mod link;
pub(crate) mod names;
pub(crate) mod open_game;
mod pending;
pub(crate) mod play;
pub(crate) mod preferences;
pub(crate) mod profile;
pub(crate) mod puzzles;
mod reading;
mod record;
pub(crate) mod review;
mod round;
pub(crate) mod route;
mod session;
mod settings;
mod sound;
pub(crate) mod stage;
mod table;
pub(crate) mod tree;

pub use self::board::Drops;
pub use self::link::{Link, LinkError};
pub use self::record::{Ending, Entry, Ledger, Record, Tally};
pub use self::round::{Round, Seats};
pub use self::session::{
    Advice, Effect, Event, Notice, Place, Scene, Session, Step, Study, Topic, grade_name, level_blurb,
    level_title,
};
pub use self::settings::{Settings, Starter};
pub use self::sound::Sound;
pub use self::table::Table;
