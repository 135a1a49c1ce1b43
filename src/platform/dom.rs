//! Small helpers that the adapters share.

use gloo_events::{EventListener, EventListenerOptions};
use js_sys::Reflect;
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlElement};

use crate::model::clock::Clock;

/// Listens for as long as the target lives. `E` is the type that the browser gives this event.
pub(super) fn listen<E: JsCast>(
    target: &EventTarget,
    event: &'static str,
    mut listener: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, event, options, move |event| listener(event.unchecked_ref()))
        .forget();
}

/// Listens like [`listen`], for a listener that does not need the event object.
pub(super) fn on(target: &EventTarget, event: &'static str, mut listener: impl FnMut() + 'static) {
    listen(target, event, move |_: &Event| listener());
}

/// A part of `navigator` that some browsers lack, or offer only to a secure page.
pub(super) fn navigator_feature<T: JsCast>(name: &str) -> Option<T> {
    let feature = Reflect::get(&window().navigator(), &name.into()).ok()?;
    feature.is_truthy().then(|| feature.unchecked_into())
}

pub(super) fn user_agent_has(word: &str) -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains(word))
}

/// Whether this is Firefox's engine. Other browsers say "like Gecko", with no version.
pub(super) fn is_gecko() -> bool {
    user_agent_has("Gecko/")
}

pub(crate) fn clock() -> Clock {
    let now = js_sys::Date::new_0();
    Clock { millis: now.get_time() as i64, offset_minutes: -now.get_timezone_offset() as i32 }
}

pub(crate) fn random_seed() -> u64 {
    (js_sys::Math::random() * 2f64.powi(53)) as u64
}

/// Reads a `data-` attribute of the page's root. The server and the inline scripts pass values to the app there.
pub(crate) fn root_data(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

pub(crate) fn set_root_data(name: &str, value: Option<&str>) {
    let (Some(root), name) = (document().document_element(), format!("data-{name}")) else { return };
    let _ = value.map_or_else(|| root.remove_attribute(&name), |value| root.set_attribute(&name, value));
}

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// The browser's language tags, in order of preference.
pub(super) fn browser_languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub(crate) fn reload() {
    let _ = window().location().reload();
}
