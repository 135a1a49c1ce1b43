//! Running a task later: after a time, after a frame, or when a promise has settled.

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use js_sys::futures::{JsFuture, spawn_local};
use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::prelude::*;

pub(crate) fn after(milliseconds: u32, task: impl FnOnce() + 'static) {
    Timeout::new(milliseconds, task).forget();
}

/// Lets the browser get on with other work. Unlike a timer, this is not slowed in a hidden page.
#[cfg(feature = "hydrate")]
pub(crate) async fn next_task() {
    let channel = web_sys::MessageChannel::new().unwrap_throw();
    let heard = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(heard).await;
    }
}

/// Runs a task once the next frame has been drawn. A hidden page draws none, so there it does not wait.
pub(crate) fn after_frame(task: impl FnOnce() + 'static) {
    if document().hidden() {
        after_render(task);
    } else {
        request_animation_frame(|| after(0, task));
    }
}

/// Runs a task once Leptos has updated the DOM. It does that in microtasks which are queued before this one.
pub(super) fn after_render(task: impl FnOnce() + 'static) {
    when_settled(Promise::resolve(&JsValue::NULL), |_| task());
}

pub(super) fn when_settled(promise: Promise, then: impl FnOnce(Result<JsValue, JsValue>) + 'static) {
    spawn_local(async move { then(JsFuture::from(promise).await) });
}

/// Discards a promise's outcome. An unhandled rejection would count as an error of the page.
pub(super) fn ignore(promise: Result<Promise, JsValue>) {
    if let Ok(promise) = promise {
        when_settled(promise, drop);
    }
}
