//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use leptos::prelude::window;

use super::dom::{call, object, property, settle};
use super::port::AppPort;
use crate::model::alerts::Subject;
use crate::model::input::DeviceEvent;
use crate::text::{paragraph, t};

pub(crate) fn hand_over(app: impl AppPort, text: String, url: String) {
    let fields = [("url", url.as_str()), ("text", text.as_str())];
    let sheet =
        call(&window().navigator(), "share", &[&object(&fields[..if text.is_empty() { 1 } else { 2 }])]);
    let fall_back = move || copy(app, paragraph(&[text, url]), t!("link-copied"));
    match sheet {
        // The clipboard is open only while the tap is being handled.
        Err(_) => fall_back(),
        // Closing the sheet is the player's choice, not a failure.
        sheet => settle(sheet, |result| {
            if result.is_err_and(|error| property(&error, "name") != "AbortError") {
                fall_back();
            }
        }),
    }
}

/// `done` tells the player that it worked.
pub(crate) fn copy(app: impl AppPort, text: String, done: String) {
    settle(
        call(&property(&window().navigator(), "clipboard"), "writeText", &[&text.as_str().into()]),
        move |result| {
            app.dispatch(if result.is_ok() {
                DeviceEvent::Alert(Subject::Reply, done)
            } else {
                DeviceEvent::Alert(Subject::CopyByHand, text)
            });
        },
    );
}
