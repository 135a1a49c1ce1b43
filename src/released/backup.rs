//! Version 1 of the export file.

use super::versioned::{self, FIRST_VERSION};
use crate::storage::first_version::{Backup, Ledger};
use crate::storage::format::Header;
use crate::storage::record_file::{APP, decode};

pub const MAX_IMPORT_BYTES: usize = 1_000_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("it is over 1 MB, and no record is that large")]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error("it is not a Four in a Row record")]
    Foreign,
    #[error("it comes from a newer version of the game")]
    Newer,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("the browser could not read it")]
    Unreadable,
}

pub fn export(ledger: &Ledger) -> String {
    versioned::write(
        FIRST_VERSION,
        &Backup { app: APP.into(), wins: ledger.wins, record: ledger.record.clone() },
    ) + "\n"
}

pub fn import(file: &[u8]) -> Result<Ledger, ImportError> {
    if file.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let text = decode(file);
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_ascii().is_empty() {
        return Err(ImportError::Empty);
    }
    let damaged =
        |error: serde_json::Error| ImportError::Damaged(error.to_string().chars().take(160).collect());
    match serde_json::from_str::<Header>(text) {
        Ok(header) if header.app.as_deref() != Some(APP) => Err(ImportError::Foreign),
        Ok(Header { version: Some(FIRST_VERSION), .. }) => {
            let Backup { wins, record, .. } = serde_json::from_str(text).map_err(damaged)?;
            Ok(Ledger { wins, record })
        }
        Ok(header) if header.version > Some(FIRST_VERSION) => Err(ImportError::Newer),
        Ok(_) => Err(ImportError::Damaged("it has no valid version".into())),
        // JSON that is whole but has another shape is somebody else's.
        Err(error)
            if text.contains(APP) || (!error.is_data() && text.trim_ascii_start().starts_with('{')) =>
        {
            Err(damaged(error))
        }
        Err(_) => Err(ImportError::Foreign),
    }
}
