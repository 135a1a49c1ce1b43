//! The game as the player lives it, with no DOM: an [`Event`] goes in, and [`Effect`]s come out.

mod coaching;
mod errand;
mod event;
mod link;
mod notice;
mod record;
mod round;
mod scene;
mod session;
mod settings;
mod study;
mod table;
mod words;

pub use self::coaching::Advice;
pub use self::event::{Effect, Event, Sound, Step};
pub use self::link::{Link, LinkError};
pub use self::notice::{Notice, Place, Topic};
pub use self::record::{Ending, Entry, Ledger, Record, Tally};
pub use self::round::{Round, Seats};
pub use self::scene::{Drops, Scene};
pub use self::session::Session;
pub use self::settings::{Settings, Starter};
pub use self::study::Study;
pub use self::table::Table;
pub use self::words::{grade_name, level_blurb, level_title};
