//! What is kept on the device, and the record as a file. `docs/formats.md` describes both.

mod backup;
mod fact_line;
mod json;
mod record_file;
mod storage;
mod sync;
mod upgrade;
mod vault;
mod versioned;

// These read and write version 1.
pub use self::backup::{ImportError, MAX_IMPORT_BYTES, export, import};
pub(crate) use self::record_file::{FileError, MAX_FILE_BYTES, RecordFile};
pub(crate) use self::storage::{Area, Storage};
pub(crate) use self::sync::{Imported, Saves, Trouble};
pub use self::vault::{Blocked, Store, Vault};
pub use crate::state::as_text;
