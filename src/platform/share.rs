//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use js_sys::Function;
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Clipboard, DomException, ShareData};

use super::address::page_url;
use super::dom::{navigator_feature, user_agent_has};
use super::port::AppPort;
use super::timing::when_settled;
use crate::machine::alerts::AlertKind;
use crate::machine::command::SharedLink;
use crate::machine::event::DeviceEvent;
use crate::text::{paragraph, t};

/// Reports the link as shared only once the share sheet or the clipboard has taken it.
pub(crate) fn hand_over(app: impl AppPort, SharedLink { text, fragment }: SharedLink) {
    let (url, data) = (page_url() + &fragment, ShareData::new());
    // Given a text and an address apart, the Copy of an iPhone's share sheet takes the text alone.
    let message = paragraph(&[text, url.clone()]);
    if message == url {
        data.set_url(&url);
    } else {
        data.set_text(&message);
    }
    let finish = move |is_shared: bool| {
        let report = move || app.report(DeviceEvent::Shared(fragment));
        if is_shared {
            report()
        } else {
            copy_then(app, message, (AlertKind::Reply, t!("link-copied")), report)
        }
    };
    if !has_telling_share_sheet() {
        return finish(false);
    }
    when_settled(window().navigator().share_with_data(&data), |result| {
        if !result.as_ref().is_err_and(is_no_failure) {
            finish(result.is_ok());
        }
    });
}

/// On Windows the share sheet reports success as it opens, even if the player then closes it.
fn has_telling_share_sheet() -> bool {
    navigator_feature::<Function>("share").is_some() && !user_agent_has("Windows")
}

/// Whether the player has closed the sheet, or a second tap has found it open already.
pub(super) fn is_no_failure(error: &JsValue) -> bool {
    error
        .dyn_ref::<DomException>()
        .is_some_and(|error| matches!(&*error.name(), "AbortError" | "InvalidStateError"))
}

/// Copies text to the clipboard, or else shows it to be copied by hand. `done` is the notice for success, of this `kind`.
pub(crate) fn copy(app: impl AppPort, text: String, kind: AlertKind, done: String) {
    copy_then(app, text, (kind, done), || ());
}

fn copy_then(
    app: impl AppPort,
    text: String,
    (kind, done): (AlertKind, String),
    then: impl FnOnce() + 'static,
) {
    let Some(clipboard) = navigator_feature::<Clipboard>("clipboard") else {
        return app.report(DeviceEvent::Alert(AlertKind::CopyByHand, text));
    };
    when_settled(clipboard.write_text(&text), move |result| {
        if result.is_ok() {
            app.report(DeviceEvent::Alert(kind, done));
            then();
        } else {
            app.report(DeviceEvent::Alert(AlertKind::CopyByHand, text));
        }
    });
}
