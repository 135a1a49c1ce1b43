//! The page's end of offline play: it registers the service worker, and has it check and mend its cache.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Interval;
use js_sys::Array;
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    MessageEvent, RegistrationOptions, ServiceWorkerContainer, ServiceWorkerRegistration, ServiceWorkerState,
};

use super::dom::{listen, navigator_feature, on, reload};
use super::port::AppPort;
use super::timing::{ignore, when_settled};
use crate::machine::alerts::AlertKind;
use crate::machine::device::OfflineState;
use crate::machine::event::DeviceEvent;
use crate::text::t;

/// How often a page that stays open and online tries again after a failure.
const RETRY_MILLIS: u32 = 60_000;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    /// The address of the player's catalogue, which goes with every check.
    static CATALOGUE: RefCell<Option<String>> = const { RefCell::new(None) };
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Registers the service worker, and reports the state of offline play to the app after every check.
pub(crate) fn watch(app: impl AppPort) {
    let (Some(container), Some(script)) = (container(), script_url()) else {
        return report(app, OfflineState::Unavailable);
    };
    register(app);
    if let Some(worker) = container.controller() {
        let _ = worker.post_message(&"opened".into());
    }
    listen(&container.clone(), "message", move |message: &MessageEvent| {
        match message.data().as_string().unwrap_or_default().as_str() {
            "offline preparing" => report(app, OfflineState::Preparing),
            "offline ready" => report(app, OfflineState::Ready),
            "offline failed" => report(app, OfflineState::Failed),
            "withdrawn" => reload(),
            other => {
                if let Some(scope) = other.strip_prefix("also register ") {
                    let options = RegistrationOptions::new();
                    options.set_scope(scope);
                    when_settled(container.register_with_options(&script, &options), drop);
                }
            }
        }
    });
    on(&window(), "online", move || try_again(app));
    on(&document(), "visibilitychange", move || try_again(app));
    // No event says that a host has recovered.
    let retry = move || {
        if HAS_FAILED.get() {
            try_again(app);
        }
    };
    Interval::new(RETRY_MILLIS, retry).forget();
}

/// Whether the page's files come from the device, and not from the network.
pub(crate) fn is_served_from_cache() -> bool {
    container().is_some_and(|container| container.controller().is_some())
}

fn try_again(app: impl AppPort) {
    if document().hidden() {
        return;
    }
    // An installed game can stay open for weeks without the navigation that would look for a release.
    if let Some(registration) = registration() {
        ignore(registration.update());
    }
    register(app);
}

/// Asks the service worker to cache the catalogue at this URL, which is `None` for English. Offline play is not ready
/// without that file, even if the page has yet to get it. This may be called before [`watch`].
pub(super) fn keep_language(url: Option<String>) {
    CATALOGUE.set(url);
    check_cache();
}

/// Lets this page's release take over, if it is the one that waits. Call it once the page has all its files:
/// Chromium can lose a request that starts during the hand-over.
pub(super) fn report_loaded() {
    let (Some(container), Some(mark)) = (container(), body_data("release")) else { return };
    when_settled(container.get_registration(), move |found| {
        let registration = found.ok().and_then(|found| found.dyn_into::<ServiceWorkerRegistration>().ok());
        if let Some(worker) = registration.and_then(|registration| registration.waiting()) {
            let _ = worker.post_message(&format!("loaded {mark}").into());
        }
    });
}

fn report(app: impl AppPort, state: OfflineState) {
    HAS_FAILED.set(state == OfflineState::Failed);
    app.report(DeviceEvent::Offline(state));
}

fn body_data(name: &str) -> Option<String> {
    document().body()?.get_attribute(&format!("data-{name}"))
}

/// The service worker's URL. A development build has none.
fn script_url() -> Option<String> {
    body_data("service-worker")
}

fn container() -> Option<ServiceWorkerContainer> {
    navigator_feature("serviceWorker")
}

fn registration() -> Option<ServiceWorkerRegistration> {
    REGISTRATION.with_borrow(Option::clone)
}

/// Registers the service worker. This is safe to repeat: it retries a failed first install, which leaves no
/// registration, and otherwise needs no network.
fn register(app: impl AppPort) {
    let (Some(container), Some(script)) = (container(), script_url()) else { return };
    when_settled(container.register(&script), move |result| match result.map(JsValue::dyn_into) {
        Ok(Ok(registration)) => {
            follow(app, registration);
            check_cache();
        }
        Ok(Err(_)) => report(app, OfflineState::Unavailable),
        Err(_) => report(app, OfflineState::Failed),
    });
}

/// Follows each install of a registration, unless the page is doing so already.
fn follow(app: impl AppPort, registration: ServiceWorkerRegistration) {
    if REGISTRATION.replace(Some(registration.clone())).as_ref() != Some(&registration) {
        follow_install(app, &registration);
        on(&registration.clone(), "updatefound", move || follow_install(app, &registration));
    }
}

fn follow_install(app: impl AppPort, registration: &ServiceWorkerRegistration) {
    let Some(worker) = registration.installing() else { return };
    let is_update = registration.active().is_some();
    if !is_update {
        report(app, OfflineState::Preparing);
    }
    let mut is_installed = false;
    on(&worker.clone(), "statechange", move || match worker.state() {
        ServiceWorkerState::Installed => {
            is_installed = true;
            check_cache();
            if is_update {
                app.report(DeviceEvent::Alert(AlertKind::Update, t!("alert-update")));
            }
        }
        ServiceWorkerState::Redundant if !is_installed && !is_update => report(app, OfflineState::Failed),
        _ => {}
    });
}

/// Asks the newest installed release to check its cache, since the next launch opens that
/// release. The answer comes as a message.
pub(super) fn check_cache() {
    if let Some(newest) =
        registration().and_then(|registration| registration.waiting().or(registration.active()))
    {
        let kept: Array = CATALOGUE.with_borrow(|url| url.iter().map(JsValue::from).collect());
        let _ = newest.post_message(&kept);
    }
}
