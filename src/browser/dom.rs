//! Small helpers that the adapters share.

use js_sys::{Array, Function, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, HtmlElement};

/// Listens for as long as the target lives.
pub fn listen(target: &EventTarget, event: &str, listener: Box<dyn FnMut(JsValue)>) {
    let _ = target
        .add_event_listener_with_callback(event, Closure::wrap(listener).into_js_value().unchecked_ref());
}

pub fn after(milliseconds: i32, task: Box<dyn FnOnce()>) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        once(Box::new(|_| task())).unchecked_ref(),
        milliseconds,
    );
}

/// Runs `then` when a promise is kept or broken. A plain value counts as kept.
pub fn settle(promise: Result<JsValue, JsValue>, then: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    js_sys::futures::spawn_local(async move {
        then(match promise {
            Ok(promise) => js_sys::futures::JsFuture::from(Promise::resolve(&promise)).await,
            Err(error) => Err(error),
        });
    });
}

fn once(task: Box<dyn FnOnce(JsValue)>) -> JsValue {
    Closure::once_into_js(task)
}

/// A property that only some browsers have; `undefined` in the others.
pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that only some browsers have; an error in the others.
pub fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    property(object, method).dyn_into::<Function>()?.apply(object, &arguments.iter().collect::<Array>())
}

/// `{ name: value }`.
pub fn object(name: &str, value: &str) -> JsValue {
    let object = js_sys::Object::new();
    let _ = Reflect::set(&object, &name.into(), &value.into());
    object.into()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// Replaces all that is in an element, including whatever a translator has put there.
pub fn set_text(element: &HtmlElement, text: &str) {
    element.set_text_content(Some(text));
}

/// Selects the text of the field that an event came from.
pub fn select_all(event: &web_sys::Event) {
    leptos::prelude::event_target::<web_sys::HtmlInputElement>(event).select();
}

/// Whether the `<details>` that an event came from is open.
pub fn is_open(toggle: &web_sys::Event) -> bool {
    leptos::prelude::event_target::<web_sys::Element>(toggle).has_attribute("open")
}

/// The local day of a time in milliseconds since 1970, as in `2026-12-25`.
/// `toLocaleDateString` would hold up the end of the first game while it loads its tables.
pub fn local_date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub fn reload() {
    let _ = window().location().reload();
}
