//! Living on a device: the install offer and persistent storage.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::Handle;
use super::dom::{call, listen, object, property, settle};
use super::offline::{self, OfflineNews};
use crate::state::{Event, Topic};

thread_local! {
    static INSTALL_OFFER: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
}

pub fn watch(game: Handle, install_offer: &js_sys::Promise) {
    // The loader catches the first offer, which can come before the wasm does.
    let keep_offer = move |offer| {
        INSTALL_OFFER.set(offer);
        game.send(Event::Installable(true));
    };
    settle(Ok(install_offer.into()), Box::new(move |offer| offer.into_iter().for_each(keep_offer)));
    listen(&window(), "beforeinstallprompt", Box::new(keep_offer));
    listen(&window(), "appinstalled", Box::new(move |_| game.send(Event::Installable(false))));

    offline::watch(Rc::new(move |news| {
        if news == OfflineNews::UpdateReady {
            game.notify(Topic::Update, "A new version is ready.");
        }
    }));
}

/// An offer can be used once.
pub fn install(game: Handle) {
    settle(call(&INSTALL_OFFER.take(), "prompt", &[]), Box::new(drop));
    game.send(Event::Installable(false));
}

/// Asks the browser not to evict our storage, except where that would put a prompt in the player's way.
pub fn ask_to_keep_storage() {
    let navigator = window().navigator();
    // Gecko alone prompts. Chromium and WebKit decide by themselves, though they too report "prompt".
    let would_prompt = navigator.user_agent().is_ok_and(|agent| agent.contains("Gecko/"));
    let permission =
        call(&property(&navigator, "permissions"), "query", &[&object("name", "persistent-storage")]);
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
