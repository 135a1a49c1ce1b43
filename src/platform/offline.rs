//! The page's end of offline play: it registers the service worker, and has it check and mend its cache.

use std::cell::RefCell;

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::dom::{call, listen, property, reload, settle};
use super::port::AppPort;
use crate::model::alerts::Subject;
use crate::model::context::OfflineState;
use crate::model::input::DeviceEvent;
use crate::text::t;

thread_local! {
    static REGISTRATION: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    /// Sent with every check, so that a deleted cache gets these files back too.
    static KEPT: Array = Array::new();
}

/// Reports the state once before it returns, and then after every check.
pub(super) fn watch(app: impl AppPort) {
    let url = document().body().and_then(|body| body.get_attribute("data-service-worker"));
    let Some(url) = url.filter(|_| container().is_object()).map(JsValue::from) else {
        return report(app, OfflineState::Unavailable);
    };
    report(app, OfflineState::Preparing);
    register(&url, app);
    let _ = call(&property(&container(), "controller"), "postMessage", &[&"opened".into()]);

    let on_message = move |message| match property(&message, "data").as_string().as_deref() {
        Some("offline preparing") => report(app, OfflineState::Preparing),
        Some("offline ready") => report(app, OfflineState::Ready),
        Some("offline failed") => report(app, OfflineState::Failed),
        Some("withdrawn") => reload(),
        _ => {}
    };
    listen(&container().into(), "message", on_message);

    let try_again = move |_| {
        if !document().hidden() {
            // An installed game can stay open for weeks without the navigation that would look for a release.
            settle(call(&registration(), "update", &[]), drop);
            register(&url, app);
        }
    };
    listen(&window(), "online", try_again.clone());
    listen(&document(), "visibilitychange", try_again);
}

/// Has a file under `locales/` kept, now and in later releases. It may be called before [`watch`].
pub(crate) fn keep_offline(url: &str) {
    KEPT.with(|kept| kept.push(&url.into()));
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
    app.dispatch(DeviceEvent::Offline(state));
}

fn container() -> JsValue {
    property(&window().navigator(), "serviceWorker")
}

fn registration() -> JsValue {
    REGISTRATION.with_borrow(JsValue::clone)
}

/// A failed first install leaves no registration. Where there is one, this needs no network.
fn register(url: &JsValue, app: impl AppPort) {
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
    settle(call(&container(), "register", &[url]), on_registered);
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
                app.dispatch(DeviceEvent::Alert(Subject::Update, t!("alert-update")));
            }
        } else if state == "redundant" && !is_installed && !is_update {
            report(app, OfflineState::Failed);
        }
    };
    listen(&worker.into(), "statechange", on_change);
}

/// Asks the newest installed release, since the next launch opens that one. It answers with a message.
fn check_cache() {
    let waiting = property(&registration(), "waiting");
    let newest = if waiting.is_object() { waiting } else { property(&registration(), "active") };
    let _ = KEPT.with(|kept| call(&newest, "postMessage", &[kept]));
}
