//! What is kept on the device, and the record as a file. `docs/formats.md` describes both.

pub(crate) mod backend;
mod batches;
mod drafts;
pub(crate) mod fact_line;
mod facts;
pub(crate) mod file_check;
pub(crate) mod file_error;
pub(crate) mod file_owners;
pub(crate) mod first_version;
pub(crate) mod format;
mod games;
pub(crate) mod import;
pub(crate) mod import_report;
pub(crate) mod keys;
mod players;
mod prefixed;
pub(crate) mod profile_store;
pub(crate) mod record_file;
mod settings;
#[cfg(test)]
mod tests;
mod upgrade;
mod values;
mod work;
