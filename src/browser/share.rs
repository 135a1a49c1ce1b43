//! Handing a link over: the share sheet, else the clipboard, else a field to copy from.

use leptos::prelude::window;

use super::dom::{call, object, property, settle};
use super::{Handle, address};
use crate::state::{Session, Topic};

pub fn share(game: Handle) {
    let url = address::page_url() + &game.peek(Session::share_fragment);
    let navigator = window().navigator();
    if property(&navigator, "share").is_undefined() {
        return copy(game, url);
    }
    settle(
        call(&navigator, "share", &[&object("url", &url)]),
        Box::new(move |result| {
            // Closing the sheet is the player's choice, not a failure.
            if result.is_err_and(|error| property(&error, "name") != "AbortError") {
                copy(game, url);
            }
        }),
    );
}

fn copy(game: Handle, url: String) {
    settle(
        call(&property(&window().navigator(), "clipboard"), "writeText", &[&url.as_str().into()]),
        Box::new(move |result| match result {
            Ok(_) => game.notify(Topic::Shared, "Link copied."),
            Err(_) => game.notify(Topic::CopyLink, &url),
        }),
    );
}
