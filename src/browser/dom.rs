//! Small helpers that the adapters share.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget, HtmlElement, MouseEvent};

use crate::state::clock::Clock;

/// Listens for as long as the target lives.
pub fn listen(target: &EventTarget, event: &str, listener: Box<dyn FnMut(JsValue)>) {
    let _ = target
        .add_event_listener_with_callback(event, Closure::wrap(listener).into_js_value().unchecked_ref());
}

/// Works in the page and in the worker.
pub fn after(milliseconds: i32, task: Box<dyn FnOnce()>) {
    let _ = call(&js_sys::global(), "setTimeout", &[&once(Box::new(|_| task())), &milliseconds.into()]);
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

/// Hands over a file's bytes, or `None` if it could not be had. Works in the page and in the worker.
pub fn fetch(url: &str, then: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    let read = |response: Result<JsValue, JsValue>| {
        let response = response.and_then(|response| {
            if property(&response, "ok").is_truthy() { Ok(response) } else { Err(response) }
        });
        let bytes = |buffer: Result<JsValue, JsValue>| {
            then(buffer.ok().map(|buffer| Uint8Array::new(&buffer).to_vec()))
        };
        settle(response.and_then(|response| call(&response, "arrayBuffer", &[])), Box::new(bytes));
    };
    settle(call(&js_sys::global(), "fetch", &[&url.into()]), Box::new(read));
}

pub fn clock() -> Clock {
    let now = js_sys::Date::new_0();
    Clock { millis: now.get_time() as i64, offset_minutes: -now.get_timezone_offset() as i32 }
}

/// The page's root carries `data-` attributes from the server and the loader, and for the styles.
pub fn root_data(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

pub fn set_root_data(name: &str, value: Option<&str>) {
    let (Some(root), name) = (document().document_element(), format!("data-{name}")) else { return };
    let _ = value.map_or_else(|| root.remove_attribute(&name), |value| root.set_attribute(&name, value));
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

/// `{ name: value, … }`.
pub fn object(fields: &[(&str, &str)]) -> JsValue {
    let object = js_sys::Object::new();
    for &(name, value) in fields {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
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

/// Whether a link was clicked to follow it here, and not to open a tab or a window.
pub fn is_plain_click(click: &MouseEvent) -> bool {
    !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}

/// Whether an event is for the listener's own element, as a click on a dialog's backdrop is.
pub fn is_self_targeted(event: &web_sys::Event) -> bool {
    event.target() == event.current_target()
}

/// How far across its element a click or a pressed pointer is, from 0 to 1.
pub fn pointer_fraction(pointer: &MouseEvent) -> Option<f64> {
    let width = pointer.target()?.unchecked_into::<Element>().client_width();
    (pointer.buttons() == 1 || pointer.type_() == "click")
        .then(|| (f64::from(pointer.offset_x()) / f64::from(width.max(1))).clamp(0.0, 1.0))
}

/// Hands the text of a form's field to `submit`, and empties the field if that returns true.
pub fn submit_field(event: &web_sys::Event, submit: &dyn Fn(String) -> bool) {
    event.prevent_default();
    let form: Element = leptos::prelude::event_target(event);
    let field =
        form.query_selector("input").ok().flatten().map(JsCast::unchecked_into::<web_sys::HtmlInputElement>);
    if let Some(field) = field.filter(|field| submit(field.value())) {
        field.set_value("");
    }
}

/// Opens or closes a `<dialog>`, which takes and gives back the focus by itself.
pub fn show_modal(dialog: &Element, is_open: bool) {
    if dialog.has_attribute("open") != is_open {
        let _ = call(dialog, if is_open { "showModal" } else { "close" }, &[]);
    }
}

/// The local day of a time in milliseconds since 1970, as in `2026-12-25`.
pub fn local_date(milliseconds: u64) -> String {
    let date = js_sys::Date::new(&(milliseconds as f64).into());
    format!("{}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

pub fn reload() {
    let _ = window().location().reload();
}
