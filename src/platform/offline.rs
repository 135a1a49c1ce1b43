//! The page's end of offline play: it registers the service worker, and has it check and mend its cache.

use std::cell::{Cell, RefCell};

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::dom::{after, call, listen, object, property, reload, settle};
use super::port::AppPort;
use crate::machine::alerts::AlertKind;
use crate::machine::input::DeviceEvent;
use crate::machine::state::OfflineState;
use crate::text::t;

/// How often a page that stays open and online tries again after a failure.
const RETRY_MILLIS: u32 = 60_000;

thread_local! {
    static REGISTRATION: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    /// The address of the player's catalogue, which goes with every check.
    static CATALOGUE: RefCell<Option<String>> = const { RefCell::new(None) };
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Reports the state after every check.
pub(crate) fn watch(app: impl AppPort) {
    if script_url().is_null() || !container().is_object() {
        return report(app, OfflineState::Unavailable);
    }
    register(app);
    let _ = call(&property(&container(), "controller"), "postMessage", &[&"opened".into()]);

    let on_message = move |message| match property(&message, "data").as_string().as_deref() {
        Some("offline preparing") => report(app, OfflineState::Preparing),
        Some("offline ready") => report(app, OfflineState::Ready),
        Some("offline failed") => report(app, OfflineState::Failed),
        Some("withdrawn") => reload(),
        Some(other) => {
            if let Some(scope) = other.strip_prefix("also register ") {
                settle(call(&container(), "register", &[&script_url(), &object(&[("scope", scope)])]), drop);
            }
        }
        None => {}
    };
    listen(&container().into(), "message", on_message);
    listen(&window(), "online", move |_| try_again(app));
    listen(&document(), "visibilitychange", move |_| try_again(app));
    retry_after_failures(app);
}

/// Whether the page's files come from the device, and not from the network.
pub(crate) fn is_served_from_cache() -> bool {
    property(&container(), "controller").is_object()
}

fn try_again(app: impl AppPort) {
    if !document().hidden() {
        // An installed game can stay open for weeks without the navigation that would look for a release.
        settle(call(&registration(), "update", &[]), drop);
        register(app);
    }
}

/// No event says that a host has recovered.
fn retry_after_failures(app: impl AppPort) {
    after(RETRY_MILLIS, move || {
        if HAS_FAILED.get() {
            try_again(app);
        }
        retry_after_failures(app);
    });
}

/// Offline play is not ready without the catalogue at this address, even if the page has yet to get it.
/// English has none. It may be called before [`watch`].
pub(super) fn keep_language(url: Option<String>) {
    CATALOGUE.set(url);
    check_cache();
}

/// Lets this page's release take over, if it is the one that waits. Call it once the page has all its files:
/// Chromium can lose a request that starts during the hand-over.
pub(super) fn report_loaded() {
    let mark = document().body().and_then(|body| body.get_attribute("data-release")).unwrap_or_default();
    settle(call(&container(), "getRegistration", &[]), move |registration| {
        let waiting = property(&registration.unwrap_or_default(), "waiting");
        let _ = call(&waiting, "postMessage", &[&format!("loaded {mark}").into()]);
    });
}

fn report(app: impl AppPort, state: OfflineState) {
    HAS_FAILED.set(matches!(state, OfflineState::Failed));
    app.dispatch(DeviceEvent::Offline(state));
}

/// Null in a development build.
fn script_url() -> JsValue {
    document()
        .body()
        .and_then(|body| body.get_attribute("data-service-worker"))
        .map_or(JsValue::NULL, Into::into)
}

fn container() -> JsValue {
    property(&window().navigator(), "serviceWorker")
}

fn registration() -> JsValue {
    REGISTRATION.with_borrow(JsValue::clone)
}

/// A failed first install leaves no registration. Where there is one, this needs no network.
fn register(app: impl AppPort) {
    let on_registered = move |result: Result<JsValue, JsValue>| match result {
        Ok(registration) if registration.is_object() => {
            if REGISTRATION.replace(registration.clone()) != registration {
                follow_install(app);
                listen(&registration.into(), "updatefound", move |_| follow_install(app));
            }
            check_cache();
        }
        Ok(_) => report(app, OfflineState::Unavailable),
        Err(_) => report(app, OfflineState::Failed),
    };
    settle(call(&container(), "register", &[&script_url()]), on_registered);
}

fn follow_install(app: impl AppPort) {
    let worker = property(&registration(), "installing");
    if !worker.is_object() {
        return;
    }
    let is_update = property(&registration(), "active").is_object();
    if !is_update {
        report(app, OfflineState::Preparing);
    }
    let mut is_installed = false;
    let on_change = move |change| {
        let state = property(&property(&change, "target"), "state");
        if state == "installed" {
            is_installed = true;
            check_cache();
            if is_update {
                app.dispatch(DeviceEvent::Alert(AlertKind::Update, t!("alert-update")));
            }
        } else if state == "redundant" && !is_installed && !is_update {
            report(app, OfflineState::Failed);
        }
    };
    listen(&worker.into(), "statechange", on_change);
}

/// Asks the newest installed release, since the next launch opens that one. It answers with a message.
pub(super) fn check_cache() {
    let waiting = property(&registration(), "waiting");
    let newest = if waiting.is_object() { waiting } else { property(&registration(), "active") };
    let kept: Array = CATALOGUE.with_borrow(|url| url.iter().map(JsValue::from).collect());
    let _ = call(&newest, "postMessage", &[&kept]);
}
