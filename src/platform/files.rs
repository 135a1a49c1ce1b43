//! A file that the player downloads, shares or chooses.

use std::cell::RefCell;

use js_sys::futures::{JsFuture, spawn_local};
use js_sys::{Array, Function, Uint8Array};
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, FilePropertyBag, HtmlAnchorElement, HtmlInputElement, ShareData, Url};

use super::dom::navigator_feature;
use super::port::AppPort;
use super::share::is_no_failure;
use super::timing::{self, when_settled};
use crate::machine::alerts::AlertKind;
use crate::machine::command::ExportedFile;
use crate::machine::event::DeviceEvent;
use crate::storage::file::error::{FileError, MAX_FILE_BYTES};
use crate::text::{paragraph, t};

/// How long a download's URL stays valid. Safari reads the blob only once the player has confirmed the download.
const DOWNLOAD_PATIENCE_MILLIS: u32 = 60_000;

thread_local! {
    /// The file that was downloaded last, if the share sheet would take it.
    static SHAREABLE: RefCell<Option<ShareData>> = const { RefCell::new(None) };
}

/// Downloads the file and says so, after the sentence `why`. A page cannot tell whether a download has worked, and in a
/// chat app's browser it does not. So the notice also offers the share sheet, where that takes files.
pub(crate) fn download(app: impl AppPort, file: ExportedFile, why: String) {
    SHAREABLE.set(share_data(&file));
    let kind = if SHAREABLE.with_borrow(Option::is_some) { AlertKind::Exported } else { AlertKind::Record };
    let outcome =
        if start_download(&file).is_ok() { t!("export-done", file = file.name) } else { t!("export-failed") };
    app.report(DeviceEvent::Alert(kind, paragraph(&[why, outcome])));
}

pub(crate) fn share(app: impl AppPort) {
    let Some(data) = SHAREABLE.with_borrow(Option::clone) else { return };
    when_settled(window().navigator().share_with_data(&data), move |result| {
        if result.is_err_and(|error| !is_no_failure(&error)) {
            app.report(DeviceEvent::Alert(AlertKind::Record, t!("export-failed")));
        }
    });
}

/// Chromium shares no JSON, so the file goes as plain text.
fn share_data(ExportedFile { name, text }: &ExportedFile) -> Option<ShareData> {
    navigator_feature::<Function>("canShare")?;
    let (file, data) =
        (text_file(&name.replace(".json", ".txt"), text, "text/plain").ok()?, ShareData::new());
    data.set_files(&Array::of1(&file));
    window().navigator().can_share_with_data(&data).then_some(data)
}

fn text_file(name: &str, text: &str, media_type: &str) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(&Array::of1(&text.into()), name, &options)
}

fn start_download(ExportedFile { name, text }: &ExportedFile) -> Result<(), JsValue> {
    let file = text_file(name, text, "application/json")?;
    let url = Url::create_object_url_with_blob(&file)?;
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
