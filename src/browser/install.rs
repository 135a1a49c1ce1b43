//! Living on a device: the install offer and persistent storage.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::Handle;
use super::dom::{call, listen, object, property, settle};
use super::offline::{self, OfflineNews};
use crate::state::action::{Action, Offline};
use crate::state::alerts::Subject;
use crate::text::t;

thread_local! {
    static INSTALL_OFFER: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    static HAS_ASKED_TO_KEEP: Cell<bool> = const { Cell::new(false) };
}

pub fn watch(app: Handle, install_offer: &js_sys::Promise) {
    // The loader catches the first offer, which can come before the wasm does.
    let keep_offer = move |offer| {
        INSTALL_OFFER.set(offer);
        app.dispatch(Action::Installable(true));
    };
    settle(Ok(install_offer.into()), Box::new(move |offer| offer.into_iter().for_each(keep_offer)));
    listen(&window(), "beforeinstallprompt", Box::new(keep_offer));
    listen(&window(), "appinstalled", Box::new(move |_| app.dispatch(Action::Installable(false))));

    offline::watch(Rc::new(move |news| {
        app.dispatch(match news {
            OfflineNews::Unavailable => Action::Offline(Offline::Unavailable),
            OfflineNews::Preparing => Action::Offline(Offline::Preparing),
            OfflineNews::Ready => Action::Offline(Offline::Ready),
            OfflineNews::Failed => Action::Offline(Offline::Failed),
            OfflineNews::UpdateReady => Action::Alert(Subject::Update, t!("alert-update")),
        });
    }));
}

/// An offer can be used once.
pub fn install(app: Handle) {
    settle(call(&INSTALL_OFFER.take(), "prompt", &[]), Box::new(drop));
    app.dispatch(Action::Installable(false));
}

/// Asks the browser not to evict our storage, except where that would put a prompt in the player's way.
pub fn ask_to_keep_storage() {
    if HAS_ASKED_TO_KEEP.replace(true) {
        return;
    }
    let navigator = window().navigator();
    // Gecko alone prompts. Chromium and WebKit decide by themselves, though they too report "prompt".
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Gecko/"));
    let permission =
        call(&property(&navigator, "permissions"), "query", &[&object(&[("name", "persistent-storage")])]);
    settle(
        permission,
        Box::new(move |permission| {
            if !would_prompt || permission.is_ok_and(|permission| property(&permission, "state") == "granted")
            {
                settle(call(&property(&navigator, "storage"), "persist", &[]), Box::new(drop));
            }
        }),
    );
}
