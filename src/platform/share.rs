//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use js_sys::Function;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Clipboard, DomException, ShareData};

use super::address::page_url;
use super::dom::navigator_feature;
use super::port::AppPort;
use super::timing::when_settled;
use crate::machine::alerts::AlertKind;
use crate::machine::command::SharedLink;
use crate::machine::event::DeviceEvent;
use crate::text::{paragraph, t};

pub(crate) fn hand_over(app: impl AppPort, SharedLink { text, fragment }: SharedLink) {
    let (url, data) = (page_url() + &fragment, ShareData::new());
    data.set_url(&url);
    if !text.is_empty() {
        data.set_text(&text);
    }
    let finish = move |is_shared: bool| {
        if !is_shared {
            copy(app, paragraph(&[text, url]), AlertKind::Reply, t!("link-copied"));
        }
        app.report(DeviceEvent::Shared(fragment));
    };
    if navigator_feature::<Function>("share").is_none() {
        return finish(false);
    }
    when_settled(window().navigator().share_with_data(&data), |result| {
        if !result.as_ref().is_err_and(is_no_failure) {
            finish(result.is_ok());
        }
    });
}

/// Whether the player has closed the sheet, or a second tap has found it open already.
pub(super) fn is_no_failure(error: &JsValue) -> bool {
    error
        .dyn_ref::<DomException>()
        .is_some_and(|error| matches!(&*error.name(), "AbortError" | "InvalidStateError"))
}

/// Copies text to the clipboard, or else shows it to be copied by hand. `done` is the notice for success, of this `kind`.
pub(crate) fn copy(app: impl AppPort, text: String, kind: AlertKind, done: String) {
    let Some(clipboard) = navigator_feature::<Clipboard>("clipboard") else {
        return app.report(DeviceEvent::Alert(AlertKind::CopyByHand, text));
    };
    when_settled(clipboard.write_text(&text), move |result| {
        app.report(if result.is_ok() {
            DeviceEvent::Alert(kind, done)
        } else {
            DeviceEvent::Alert(AlertKind::CopyByHand, text)
        });
    });
}
