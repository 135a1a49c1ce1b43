//! What is kept on the device, and the record as a file. `docs/formats.md` describes both.

pub mod as_text;
mod backup;
mod vault;
mod versioned;

pub use self::backup::{ImportError, MAX_IMPORT_BYTES, export, import};
pub use self::vault::{Blocked, Store, Vault};
