//! The record as a file: writing it, checking it, and what importing it adds.

pub(crate) mod check;
pub(crate) mod copied_text;
pub(crate) mod error;
pub(crate) mod import;
pub(crate) mod import_report;
pub(crate) mod owners;
pub(crate) mod player_record;
pub(crate) mod record_file;
