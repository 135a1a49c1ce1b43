//! A file that the player downloads, or chooses.

use js_sys::Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::dom;
use crate::machine::command::ExportedFile;
use crate::storage::record_file::{FileError, MAX_FILE_BYTES};

/// Safari reads the blob only once the player has confirmed the download.
const DOWNLOAD_PATIENCE_MILLIS: u32 = 60_000;

pub(crate) fn download(ExportedFile { name, text }: &ExportedFile) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?
        .slice_with_i32_and_i32_and_content_type(0, i32::MAX, "application/json")?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    dom::after(DOWNLOAD_PATIENCE_MILLIS, move || drop(Url::revoke_object_url(&url)));
    Ok(())
}

/// An `<input type="file">`.
pub(crate) struct FileField(pub HtmlInputElement);

impl FileField {
    pub(crate) fn on_page() -> Option<Self> {
        dom::find("input[type=file]").map(|field| Self(field.unchecked_into()))
    }

    /// `None` if no file is chosen.
    pub(crate) async fn take_bytes(self) -> Option<Result<Vec<u8>, FileError>> {
        let file = self.0.files()?.get(0)?;
        let bytes = if file.size() > MAX_FILE_BYTES as f64 {
            Err(FileError::TooLarge)
        } else {
            dom::bytes_of(&file).await.ok_or(FileError::Unreadable)
        };
        // Choosing the same file again must count as a change.
        self.0.set_value("");
        Some(bytes)
    }
}
