//! The page's end of offline play: it registers the service worker, and has it check and mend its cache.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::JsValue;

use super::dom::{call, listen, property, settle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum OfflineNews {
    /// Plain HTTP, a browser with no service workers, or a development build.
    Unavailable,
    Preparing,
    Ready,
    /// It is tried again when the page is loaded, comes online or becomes visible.
    Failed,
    /// A reload would open a newer release. This does not replace the last of the other four.
    UpdateReady,
}

type Report = Rc<dyn Fn(OfflineNews)>;

thread_local! {
    static REGISTRATION: RefCell<JsValue> = const { RefCell::new(JsValue::UNDEFINED) };
    /// Sent with every check, so that a deleted cache gets these files back too.
    static KEPT: Array = Array::new();
}

/// Reports once before it returns, and then after every check. The same news can come twice.
pub(super) fn watch(report: Rc<dyn Fn(OfflineNews)>) {
    let url = document().body().and_then(|body| body.get_attribute("data-service-worker"));
    let Some(url) = url.filter(|_| container().is_object()).map(JsValue::from) else {
        return report(OfflineNews::Unavailable);
    };
    report(OfflineNews::Preparing);
    register(&url, Rc::clone(&report));

    let for_messages = Rc::clone(&report);
    let on_message = move |message| match property(&message, "data").as_string().as_deref() {
        Some("offline preparing") => for_messages(OfflineNews::Preparing),
        Some("offline ready") => for_messages(OfflineNews::Ready),
        Some("offline failed") => for_messages(OfflineNews::Failed),
        _ => {}
    };
    listen(&container().into(), "message", Box::new(on_message));

    let try_again = move |_| {
        if !document().hidden() {
            // An installed game can stay open for weeks without the navigation that would look for a release.
            settle(call(&registration(), "update", &[]), Box::new(drop));
            register(&url, Rc::clone(&report));
        }
    };
    listen(&window(), "online", Box::new(try_again.clone()));
    listen(&document(), "visibilitychange", Box::new(try_again));
}

/// Has a file under `locales/` kept, now and in later releases. It may be called before [`watch`].
pub(super) fn keep_offline(url: &str) {
    KEPT.with(|kept| kept.push(&url.into()));
    check_cache();
}

fn container() -> JsValue {
    property(&window().navigator(), "serviceWorker")
}

fn registration() -> JsValue {
    REGISTRATION.with_borrow(JsValue::clone)
}

/// A failed first install leaves no registration. Where there is one, this needs no network.
fn register(url: &JsValue, report: Report) {
    let on_registered = move |result: Result<JsValue, JsValue>| match result {
        Ok(registration) if registration.is_object() => {
            if REGISTRATION.replace(registration.clone()) != registration {
                follow_install(Rc::clone(&report));
                listen(
                    &registration.into(),
                    "updatefound",
                    Box::new(move |_| follow_install(Rc::clone(&report))),
                );
            }
            check_cache();
        }
        Ok(_) => report(OfflineNews::Unavailable),
        Err(_) => report(OfflineNews::Failed),
    };
    settle(call(&container(), "register", &[url]), Box::new(on_registered));
}

fn follow_install(report: Report) {
    let worker = property(&registration(), "installing");
    if !worker.is_object() {
        return;
    }
    let is_update = property(&registration(), "active").is_object();
    if !is_update {
        report(OfflineNews::Preparing);
    }
    let mut is_installed = false;
    let on_change = move |change| {
        let state = property(&property(&change, "target"), "state");
        if state == "installed" {
            is_installed = true;
            check_cache();
            if is_update {
                report(OfflineNews::UpdateReady);
            }
        } else if state == "redundant" && !is_installed && !is_update {
            report(OfflineNews::Failed);
        }
    };
    listen(&worker.into(), "statechange", Box::new(on_change));
}

/// Asks the newest installed release, since the next launch opens that one. It answers with a message.
fn check_cache() {
    let waiting = property(&registration(), "waiting");
    let newest = if waiting.is_object() { waiting } else { property(&registration(), "active") };
    let _ = KEPT.with(|kept| call(&newest, "postMessage", &[kept]));
}
