//! What `public/loader.js` calls.

use js_sys::Promise;
use js_sys::futures::future_to_promise;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::driver::Driver;
use crate::app::shell::Shell;
use crate::app::start::start;
use crate::platform::{dom, language, timing};

/// Brings the server-rendered game inside `root` to life. `catalogue` is the player's, unless that is English.
/// The game must get no click until the returned promise resolves.
///
/// A browser compiles each function at its first call, so the steps run in separate tasks to keep the page responsive.
#[wasm_bindgen]
pub fn hydrate(
    root: web_sys::HtmlElement,
    worker_url: String,
    install_offer: Promise,
    catalogue: Option<String>,
) -> Promise {
    future_to_promise(async move {
        let mut runtime = Driver::connected_runtime();
        timing::next_task().await;
        runtime.read_own(dom::clock());
        timing::next_task().await;
        let driver = Driver::default();
        leptos::mount::hydrate_from(root, move || view! { <Shell driver /> }).forget();
        timing::next_task().await;
        // The first render must match the server's, so the language, storage and links wait until it is done.
        language::begin_with(catalogue);
        start(runtime, driver, worker_url, &install_offer);
        Ok(JsValue::UNDEFINED)
    })
}
