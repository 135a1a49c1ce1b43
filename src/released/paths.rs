//! The paths under which `b0aa976` and `89f14d3` published their items.

/// The adapters between the game and the browser.
pub mod browser {
    pub use crate::platform::dom::reload;
    pub use crate::platform::elements::select_all;
    pub use crate::platform::focus::show_board;
    pub use crate::platform::input::is_repeat_click;
    pub use crate::platform::worker_loop::serve;
    pub use crate::released::browser::{
        export_record, import_record, install, is_open, key_press, local_date, reset_record, set_text, share,
        start,
    };
    pub use crate::released::handle::Handle;
}

/// Version 1 of storage and of the export file.
pub mod saves {
    pub use crate::model::as_text;
    pub use crate::released::backup::{ImportError, MAX_IMPORT_BYTES, export, import};
    pub use crate::released::vault::{Store, Vault};
    pub use crate::storage::backend::Blocked;
}

/// The conversation between a session and a worker.
pub mod search {
    pub use crate::released::protocol::{Answer, Question, Reply, Request};
    pub use crate::released::thinker::Thinker;
}

/// One game and its review with no DOM: an event goes in, and effects come out.
pub mod state {
    pub use crate::model::as_text;
    pub use crate::model::board::Drops;
    pub use crate::model::link::{Link, LinkError};
    pub use crate::model::preferences::Starter;
    pub use crate::model::round::{Round, Seats};
    pub use crate::model::sound::Sound;
    pub use crate::model::tally::{Ending, Tally};
    pub use crate::released::session::coaching::Advice;
    pub use crate::released::session::event::{Effect, Event, Step};
    pub use crate::released::session::machine::Session;
    pub use crate::released::session::notice::{Notice, Place, Topic};
    pub use crate::released::session::scene::Scene;
    pub use crate::released::session::study::Study;
    pub use crate::released::session::words::{grade_name, level_blurb, level_title};
    pub use crate::storage::first_version::{Entry, Ledger, Record, Settings, Table};
}
