//! What is kept on the device, and the record as a file. `docs/formats.md` describes both.

pub(crate) mod backend;
mod batches;
mod drafts;
pub(crate) mod fact_line;
mod facts;
pub(crate) mod file;
pub(crate) mod format;
mod games;
pub(crate) mod keys;
mod older;
mod players;
mod prefixed;
pub(crate) mod profile_store;
mod settings;
#[cfg(test)]
mod tests;
mod values;
mod work;
