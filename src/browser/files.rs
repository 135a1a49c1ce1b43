//! The record going to a file, coming from one, or being wiped.

use js_sys::{Array, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::{Handle, dom};
use crate::saves::{self, ImportError, MAX_IMPORT_BYTES};
use crate::state::{Event, Ledger, Topic};

/// Safari reads the blob only once the player has confirmed the download.
const DOWNLOAD_PATIENCE_MS: i32 = 60_000;

pub fn export_record(game: Handle) {
    if download(&game.peek(|session| saves::export(session.ledger()))).is_err() {
        game.notify(Topic::Record, "The browser would not save the file.");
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
pub fn import_record(game: Handle, change: &web_sys::Event) {
    let input: HtmlInputElement = leptos::prelude::event_target(change);
    let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
    game.send(Event::Dismiss(Topic::Record));
    // One byte over the limit is enough to refuse a file of any size.
    let bytes =
        file.slice_with_i32_and_i32(0, MAX_IMPORT_BYTES as i32 + 1).map(|start| start.array_buffer().into());
    dom::settle(
        bytes,
        Box::new(move |bytes| {
            // Choosing the same file again must count as a change.
            input.set_value("");
            let bytes =
                bytes.map(|buffer| Uint8Array::new(&buffer).to_vec()).map_err(|_| ImportError::Unreadable);
            match bytes.and_then(|bytes| saves::import(&bytes)) {
                Ok(imported) => merge(game, &imported),
                Err(cause) => game.notify(
                    Topic::Record,
                    &format!("That file was not imported: {cause}. Nothing has changed."),
                ),
            }
        }),
    );
}

fn merge(game: Handle, imported: &Ledger) {
    let mut changed = false;
    game.change_ledger(&mut |ledger| {
        let before = ledger.clone();
        ledger.merge(imported.clone());
        changed = *ledger != before;
    });
    game.notify(
        Topic::Record,
        if changed { "Record imported." } else { "Everything in that file is here already." },
    );
}

pub fn reset_record(game: Handle) {
    if window().confirm_with_message("Reset your wins and your record? This cannot be undone.") == Ok(true) {
        game.change_ledger(&mut |ledger| *ledger = Ledger::default());
        game.notify(Topic::Record, "Your record has been reset.");
    }
}
