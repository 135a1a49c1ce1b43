//! The adapters between the app and the browser: the only code that touches `web_sys`.

mod address;
mod commands;
mod dom;
mod files;
mod focus;
mod formats;
mod handle;
mod input;
mod install;
mod language;
mod offline;
mod session_view;
mod share;
mod sound;
mod storage;
mod worker_link;
mod worker_loop;

pub use self::commands::start;
pub use self::dom::{is_open, local_date, reload, select_all, set_text};
pub(crate) use self::dom::{is_plain_click, is_self_targeted, pointer_fraction, submit_field};
pub use self::files::{export_record, import_record, reset_record};
pub use self::focus::show_board;
pub(crate) use self::formats::{format_day, format_number, format_share};
pub use self::handle::Handle;
pub use self::input::{is_repeat_click, key_press};
pub use self::install::install;
#[cfg(feature = "hydrate")]
pub(crate) use self::language::begin_in_language;
pub use self::share::share;
pub use self::worker_loop::serve;
