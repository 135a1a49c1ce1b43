//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use leptos::prelude::window;

use super::address::page_url;
use super::dom::{call, object, property, settle};
use super::port::AppPort;
use crate::machine::alerts::AlertKind;
use crate::machine::command::SharedLink;
use crate::machine::input::DeviceEvent;
use crate::text::{paragraph, t};

pub(crate) fn hand_over(app: impl AppPort, SharedLink { text, fragment }: SharedLink) {
    let url = page_url() + &fragment;
    let fields = [("url", url.as_str()), ("text", text.as_str())];
    let sheet =
        call(&window().navigator(), "share", &[&object(&fields[..if text.is_empty() { 1 } else { 2 }])]);
    let report = move || app.dispatch(DeviceEvent::Shared(fragment));
    let fall_back = move || copy(app, paragraph(&[text, url]), t!("link-copied"));
    match sheet {
        // The clipboard is open only while the tap is being handled.
        Err(_) => {
            fall_back();
            report();
        }
        sheet => settle(sheet, |result| match result {
            Ok(_) => report(),
            // Closing the sheet is the player's choice, not a failure. A second tap finds it open already.
            Err(error)
                if ["AbortError", "InvalidStateError"]
                    .iter()
                    .any(|&name| property(&error, "name") == name) => {}
            Err(_) => {
                fall_back();
                report();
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
                DeviceEvent::Alert(AlertKind::Reply, done)
            } else {
                DeviceEvent::Alert(AlertKind::CopyByHand, text)
            });
        },
    );
}
