//! What is kept on the device, and the record as a file. `docs/formats.md` describes both.

pub(crate) mod backend;
mod batches;
mod drafts;
mod facts;
pub(crate) mod file;
pub(crate) mod format;
mod games;
pub(crate) mod keys;
pub(crate) mod last_import;
mod older;
pub(crate) mod packed;
mod players;
mod prefixed;
pub(crate) mod profile_store;
mod settings;
#[cfg(test)]
pub(crate) mod tests;
mod values;
mod win_count;
mod work;
