//! Living on a device: the service worker, the install offer and persistent storage.

use std::cell::RefCell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::Handle;
use super::dom::{call, listen, object, property, settle};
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

    // A development build names no service worker, and plain HTTP allows none.
    if let Some(url) = document().body().and_then(|body| body.get_attribute("data-service-worker")) {
        let registration =
            call(&property(&window().navigator(), "serviceWorker"), "register", &[&url.into()]);
        settle(
            registration,
            Box::new(move |registration| {
                registration.into_iter().for_each(|registration| watch_releases(game, registration))
            }),
        );
    }
}

/// An offer can be used once.
pub fn install(game: Handle) {
    settle(call(&INSTALL_OFFER.take(), "prompt", &[]), Box::new(drop));
    game.send(Event::Installable(false));
}

fn watch_releases(game: Handle, registration: JsValue) {
    offer_when_installed(game, &registration);
    let found = registration.clone();
    listen(
        &registration.clone().into(),
        "updatefound",
        Box::new(move |_| offer_when_installed(game, &found)),
    );

    // An installed game can stay open for weeks without the navigation that would look for a release.
    let look = move |_| {
        if !document().hidden() {
            settle(call(&registration, "update", &[]), Box::new(drop));
        }
    };
    listen(&document(), "visibilitychange", Box::new(look));
}

fn offer_when_installed(game: Handle, registration: &JsValue) {
    let worker = property(registration, "installing");
    let is_update = worker.is_object() && property(registration, "active").is_object();
    if is_update {
        let on_change = move |change: JsValue| {
            if property(&property(&change, "target"), "state") == "installed" {
                game.notify(Topic::Update, "A new version is ready.");
            }
        };
        listen(&worker.into(), "statechange", Box::new(on_change));
    }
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
