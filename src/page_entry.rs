//! What `public/loader.js` calls.

use std::cell::RefCell;

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::driver::Driver;
use crate::app::runtime::Runtime;
use crate::app::shell::Shell;
use crate::app::start::start;
use crate::platform::storage::BrowserStorage;
use crate::platform::{dom, language};

thread_local! {
    static PREPARED: RefCell<Option<Runtime<BrowserStorage>>> = const { RefCell::new(None) };
}

/// Does the next part of what can be done before [`hydrate`], and returns whether there is more. A browser compiles each
/// function at its first call, so all of it at once would block the page for long.
#[wasm_bindgen]
pub fn prepare() -> bool {
    PREPARED.with_borrow_mut(|prepared| {
        if let Some(runtime) = prepared {
            runtime.read_ahead(dom::clock());
            return false;
        }
        *prepared = Some(Driver::connected_runtime());
        true
    })
}

/// Brings the server-rendered game inside `root` to life. `catalogue` is the player's, unless that is English.
#[wasm_bindgen]
pub fn hydrate(
    root: web_sys::HtmlElement,
    worker_url: String,
    install_offer: js_sys::Promise,
    catalogue: Option<String>,
) {
    let runtime = PREPARED.take().unwrap_or_else(Driver::connected_runtime);
    let page = leptos::mount::hydrate_from(root, move || {
        let driver = Driver::default();
        // The first render must match the server's, so the language, storage and links wait until it is done.
        queue_microtask(move || {
            language::begin_with(catalogue);
            start(runtime, driver, worker_url, &install_offer);
        });
        view! { <Shell driver /> }
    });
    page.forget();
}
