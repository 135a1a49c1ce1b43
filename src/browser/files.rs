//! The record going to a file, coming from one, or being wiped.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{WriteValue, document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::{Handle, dom, focus};
use crate::runtime::Runtime;
use crate::saves::{FileError, MAX_FILE_BYTES};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::text::t;

/// Safari reads the blob only once the player has confirmed the download.
const DOWNLOAD_PATIENCE_MS: i32 = 60_000;

pub fn export_record(app: Handle) {
    let file = app.runtime.write_value().export(dom::clock());
    if download(&file).is_err() {
        app.dispatch(Action::Alert(Subject::Record, t!("export-failed")));
    }
}

fn download(text: &str) -> Result<(), JsValue> {
    let blob = Blob::new_with_str_sequence(&Array::of1(&text.into()))?
        .slice_with_i32_and_i32_and_content_type(0, i32::MAX, "application/json")?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download("four-in-a-row-record.json");
    link.click();
    dom::after(DOWNLOAD_PATIENCE_MS, Box::new(move || drop(Url::revoke_object_url(&url))));
    Ok(())
}

/// Handles a change of the file input.
pub fn import_record(app: Handle, change: &web_sys::Event) {
    let input: HtmlInputElement = leptos::prelude::event_target(change);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    let import = move |bytes: Result<&[u8], FileError>| {
        // Choosing the same file again must count as a change.
        input.set_value("");
        app.run(false, Box::new(|runtime, clock| runtime.import(bytes, clock)));
        focus::reveal_answer();
    };
    if file.size() > MAX_FILE_BYTES as f64 {
        return import(Err(FileError::TooLarge));
    }
    app.dispatch(Action::Dismiss(Subject::Record));
    dom::settle(
        Ok(file.array_buffer().into()),
        Box::new(move |buffer| {
            let bytes = buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec());
            import(bytes.as_deref().ok_or(FileError::Unreadable));
        }),
    );
}

pub fn reset_record(app: Handle) {
    if window().confirm_with_message(&t!("reset-confirm")) == Ok(true) {
        app.run(false, Box::new(Runtime::reset));
        focus::reveal_answer();
    }
}
