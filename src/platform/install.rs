//! Living on a device: the install offer and persistent storage.

use std::cell::{Cell, RefCell};

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::dom::{call, listen, object, property, settle};
use super::port::AppPort;
use crate::machine::input::DeviceEvent;

thread_local! {
    static INSTALL_OFFER: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static HAS_ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn watch(app: impl AppPort, install_offer: &js_sys::Promise) {
    // The loader catches the first offer, which can come before the wasm does.
    let keep_offer = move |offer| {
        INSTALL_OFFER.set(offer);
        app.dispatch(DeviceEvent::Installable(true));
    };
    settle(Ok(install_offer.into()), move |offer| {
        if let Ok(offer) = offer {
            keep_offer(offer);
        }
    });
    listen(&window(), "beforeinstallprompt", keep_offer);
    listen(&window(), "appinstalled", move |_| app.dispatch(DeviceEvent::Installable(false)));
}

/// An offer can be used once.
pub(crate) fn install(app: impl AppPort) {
    settle(call(&INSTALL_OFFER.take(), "prompt", &[]), drop);
    app.dispatch(DeviceEvent::Installable(false));
}

/// Asks the browser not to evict our storage, except where that would put a prompt in the player's way.
pub(crate) fn ask_to_keep_storage() {
    if HAS_ASKED_TO_KEEP.replace(true) {
        return;
    }
    let navigator = window().navigator();
    // Gecko alone prompts. Chromium and WebKit decide by themselves, though they too report "prompt".
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Gecko/"));
    let permission =
        call(&property(&navigator, "permissions"), "query", &[&object(&[("name", "persistent-storage")])]);
    settle(permission, move |permission| {
        if !would_prompt || permission.is_ok_and(|permission| property(&permission, "state") == "granted") {
            settle(call(&property(&navigator, "storage"), "persist", &[]), drop);
        }
    });
}
