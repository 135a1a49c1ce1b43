//! The page's address. Routes and links come in by its fragment.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::dom;
use super::port::AppPort;
use crate::machine::event::DeviceEvent;

/// The address without its fragment.
pub(crate) fn page_url() -> String {
    let mut url = window().location().href().unwrap_or_default();
    url.truncate(url.find('#').unwrap_or(url.len()));
    url
}

pub(crate) fn watch(app: impl AppPort) {
    let open = move || app.report(DeviceEvent::Address(window().location().hash().unwrap_or_default()));
    open();
    dom::on(&window(), "hashchange", open);
}

// Safari refuses more than a hundred changes in a few seconds. The app goes on without them.

pub(crate) fn push(fragment: &str) {
    let url = page_url() + fragment;
    let _ =
        window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(&url)));
}

pub(crate) fn replace(fragment: &str) {
    let url = page_url() + fragment;
    let _ =
        window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}

pub(crate) fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
