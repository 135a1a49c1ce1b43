//! The adapters between the game state and the browser: the only code that touches `web_sys`.

mod address;
mod bindings;
mod dom;
mod files;
mod focus;
mod input;
mod install;
mod offline;
mod runtime;
mod share;
mod sound;
mod storage;
mod worker_link;
mod worker_loop;

pub use self::dom::{is_open, local_date, reload, select_all, set_text};
pub use self::files::{export_record, import_record, reset_record};
pub use self::focus::show_board;
pub use self::input::{is_repeat_click, key_press};
pub use self::install::install;
pub use self::runtime::{Handle, start};
pub use self::share::share;
pub use self::worker_loop::serve;
