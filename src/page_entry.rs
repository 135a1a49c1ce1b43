//! What `public/loader.js` calls.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::driver::Driver;
use crate::app::shell::Shell;
use crate::app::start::start;
use crate::platform::language;

/// Brings the server-rendered game inside `root` to life. `catalogue` is the player's, unless that is English.
#[wasm_bindgen]
pub fn hydrate(
    root: web_sys::HtmlElement,
    worker_url: String,
    install_offer: js_sys::Promise,
    catalogue: Option<String>,
) {
    let page = leptos::mount::hydrate_from(root, move || {
        let driver = Driver::default();
        // The first render must match the server's, so the language, storage and links wait until it is done.
        queue_microtask(move || {
            language::begin_with(catalogue);
            start(driver, worker_url, &install_offer);
        });
        view! { <Shell driver /> }
    });
    page.forget();
}
