//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use leptos::prelude::window;

use super::Handle;
use super::dom::{call, object, property, settle};
use crate::state::action::Action;
use crate::state::alerts::Subject;
use crate::text::{paragraph, t};

/// Shares what is on the board.
pub fn share(app: Handle) {
    app.dispatch(Action::Share);
}

pub(super) fn hand_over(app: Handle, text: String, url: String) {
    let fields = [("url", url.as_str()), ("text", text.as_str())];
    let sheet =
        call(&window().navigator(), "share", &[&object(&fields[..if text.is_empty() { 1 } else { 2 }])]);
    let fall_back = move || copy(app, paragraph(&[text, url]), t!("link-copied"));
    match sheet {
        // The clipboard is open only while the tap is being handled.
        Err(_) => fall_back(),
        // Closing the sheet is the player's choice, not a failure.
        sheet => settle(
            sheet,
            Box::new(|result| {
                if result.is_err_and(|error| property(&error, "name") != "AbortError") {
                    fall_back();
                }
            }),
        ),
    }
}

/// `done` tells the player that it worked.
pub(super) fn copy(app: Handle, text: String, done: String) {
    settle(
        call(&property(&window().navigator(), "clipboard"), "writeText", &[&text.as_str().into()]),
        Box::new(move |result| {
            app.dispatch(if result.is_ok() {
                Action::Alert(Subject::Reply, done)
            } else {
                Action::Alert(Subject::CopyByHand, text)
            });
        }),
    );
}
