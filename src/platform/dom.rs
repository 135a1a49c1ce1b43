//! Small helpers that the adapters share.

use js_sys::futures::{JsFuture, spawn_local};
use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use leptos::prelude::{document, request_animation_frame, window};
use wasm_bindgen::prelude::*;
use web_sys::{AbortController, EventTarget, HtmlElement};

use crate::model::clock::Clock;

/// A download that brings nothing for this long is given up. The service worker has the same limit.
const SILENCE_MILLIS: u32 = 8000;
const FIRST_RETRY_MILLIS: u32 = 1000;
const LONGEST_RETRY_MILLIS: u32 = 8000;

/// Listens for as long as the target lives.
pub(super) fn listen(target: &EventTarget, event: &str, listener: impl FnMut(JsValue) + 'static) {
    let listener = Closure::<dyn FnMut(JsValue)>::new(listener).into_js_value();
    let _ = target.add_event_listener_with_callback(event, listener.unchecked_ref());
}

/// Works in the page and in the worker.
pub(crate) fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    set_timer(milliseconds, &Closure::once_into_js(task));
}

/// Returns the timer's id.
fn set_timer(milliseconds: u32, function: &JsValue) -> JsValue {
    call(&js_sys::global(), "setTimeout", &[function, &milliseconds.into()]).unwrap_or_default()
}

/// It begins at once, and ends whether or not it is awaited.
pub(crate) fn pause(milliseconds: u32) -> JsFuture {
    Promise::new(&mut |resolve, _| drop(set_timer(milliseconds, &resolve))).into()
}

/// Lets the browser get on with other work. Unlike a timer, this is not slowed in a hidden page.
#[cfg(feature = "hydrate")]
pub(crate) async fn next_task() {
    let channel = web_sys::MessageChannel::new().unwrap_throw();
    let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    let _ = outcome(channel.port2().post_message(&JsValue::NULL).map(|()| heard.into())).await;
}

/// Runs a task once the next frame has been drawn. A hidden page draws none, so there it does not wait.
pub(crate) fn after_frame(task: impl FnOnce() + 'static) {
    if document().hidden() {
        after_render(task);
    } else {
        request_animation_frame(|| after(0, task));
    }
}

/// Leptos renders in the tasks that a change wakes, which all come before a promise's turn.
pub(super) fn after_render(task: impl FnOnce() + 'static) {
    settle(Ok(JsValue::NULL), |_| task());
}

/// What a promise comes to. A plain value counts as a promise that is kept.
pub(super) async fn outcome(promise: Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await
}

/// Runs `then` when a promise is kept or broken.
pub(super) fn settle(
    promise: Result<JsValue, JsValue>,
    then: impl FnOnce(Result<JsValue, JsValue>) + 'static,
) {
    spawn_local(async move { then(outcome(promise).await) });
}

/// A file's bytes, or `None` if it could not be had or the host fell silent. A slow host may take as long
/// as it needs. Works in the page and in the worker.
pub(crate) async fn fetch(url: &str) -> Option<Vec<u8>> {
    let download = AbortController::new().ok()?;
    let options = object(&[]);
    Reflect::set(&options, &"signal".into(), &property(&download, "signal")).ok()?;
    let response =
        unless_silent(&download, call(&js_sys::global(), "fetch", &[&url.into(), &options])).await?;
    if !property(&response, "ok").is_truthy() {
        download.abort();
        return None;
    }
    let reader = call(&property(&response, "body"), "getReader", &[]).ok()?;
    let mut bytes = Vec::new();
    loop {
        let chunk = unless_silent(&download, call(&reader, "read", &[])).await?;
        if property(&chunk, "done").is_truthy() {
            return Some(bytes);
        }
        bytes.extend(Uint8Array::new(&property(&chunk, "value")).to_vec());
    }
}

/// Waits for one step of a download. If that is late it aborts the download, which frees its connection.
async fn unless_silent(download: &AbortController, step: Result<JsValue, JsValue>) -> Option<JsValue> {
    let timer = set_timer(SILENCE_MILLIS, &call(&property(download, "abort"), "bind", &[download]).ok()?);
    let result = outcome(step).await;
    let _ = call(&js_sys::global(), "clearTimeout", &[&timer]);
    result.ok()
}

/// Repeats `attempt`, less and less often, until it returns true. Each pause runs from the start of an
/// attempt, so one that has timed out is followed at once.
pub(crate) fn keep_trying(mut attempt: impl AsyncFnMut() -> bool + 'static) {
    spawn_local(async move {
        let mut millis = FIRST_RETRY_MILLIS;
        loop {
            let pause = pause(millis);
            if attempt().await {
                return;
            }
            let _ = pause.await;
            millis = (2 * millis).min(LONGEST_RETRY_MILLIS);
        }
    });
}

/// Of a file that the player has chosen.
pub(super) async fn bytes_of(body: &JsValue) -> Option<Vec<u8>> {
    outcome(call(body, "arrayBuffer", &[])).await.ok().map(|buffer| Uint8Array::new(&buffer).to_vec())
}

pub(crate) fn clock() -> Clock {
    let now = js_sys::Date::new_0();
    Clock { millis: now.get_time() as i64, offset_minutes: -now.get_timezone_offset() as i32 }
}

pub(crate) fn random_seed() -> u64 {
    (js_sys::Math::random() * 2f64.powi(53)) as u64
}

/// The page's root carries `data-` attributes from the server and the loader, and for the styles.
pub(crate) fn root_data(name: &str) -> Option<String> {
    document().document_element()?.get_attribute(&format!("data-{name}"))
}

pub(crate) fn set_root_data(name: &str, value: Option<&str>) {
    let (Some(root), name) = (document().document_element(), format!("data-{name}")) else { return };
    let _ = value.map_or_else(|| root.remove_attribute(&name), |value| root.set_attribute(&name, value));
}

/// A property that only some browsers have; `undefined` in the others.
pub(super) fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

/// Calls a method that only some browsers have; an error in the others.
pub(super) fn call(object: &JsValue, method: &str, arguments: &[&JsValue]) -> Result<JsValue, JsValue> {
    property(object, method).dyn_into::<Function>()?.apply(object, &arguments.iter().collect::<Array>())
}

/// `{ name: value, … }`.
pub(super) fn object(fields: &[(&str, &str)]) -> JsValue {
    let object = js_sys::Object::new();
    for &(name, value) in fields {
        let _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object.into()
}

pub(super) fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok().flatten().map(JsCast::unchecked_into)
}

/// In order of preference.
pub(super) fn browser_languages() -> Vec<String> {
    Array::from(&property(&window().navigator(), "languages"))
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect()
}

pub(crate) fn confirm(question: &str) -> bool {
    window().confirm_with_message(question) == Ok(true)
}

/// Loads the page again.
pub fn reload() {
    let _ = window().location().reload();
}
