//! A file that the player downloads, or chooses.

use js_sys::futures::{JsFuture, spawn_local};
use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, event_target};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Event, HtmlAnchorElement, HtmlInputElement, Url};

use super::timing;
use crate::machine::command::ExportedFile;
use crate::storage::file::error::{FileError, MAX_FILE_BYTES};

/// How long a download's URL stays valid. Safari reads the blob only once the player has confirmed the download.
const DOWNLOAD_PATIENCE_MILLIS: u32 = 60_000;

pub(crate) fn download(ExportedFile { name, text }: &ExportedFile) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    timing::after(DOWNLOAD_PATIENCE_MILLIS, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}

/// Reads the file that has just been chosen in the `<input type="file">` that `change` came from.
pub(crate) fn read_chosen(change: &Event, then: impl FnOnce(Result<Vec<u8>, FileError>) + 'static) {
    let field: HtmlInputElement = event_target(change);
    let Some(file) = field.files().and_then(|files| files.get(0)) else { return };
    spawn_local(async move {
        let bytes = if file.size() > MAX_FILE_BYTES as f64 {
            Err(FileError::TooLarge)
        } else {
            let buffer = JsFuture::from(file.array_buffer()).await;
            buffer.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| FileError::Unreadable)
        };
        // Choosing the same file again must count as a change.
        field.set_value("");
        then(bytes);
    });
}
