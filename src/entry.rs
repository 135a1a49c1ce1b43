//! What the two loaders call: one wasm module serves the page and the worker.

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::browser::{self, Handle};
use crate::components::App;

/// Brings the server-rendered game inside `root` to life.
#[wasm_bindgen]
pub fn hydrate(root: web_sys::HtmlElement, worker_url: String, install_offer: js_sys::Promise) {
    leptos::mount::hydrate_from(root, move || {
        let game = Handle::default();
        // The first render must match the server's, so storage and links wait until it is done.
        Effect::new(move || untrack(|| browser::start(game, worker_url.clone(), &install_offer)));
        view! { <App game /> }
    })
    .forget();
}

/// Answers the page's questions, in a worker.
#[wasm_bindgen]
pub fn serve(book_url: &str) {
    browser::serve(book_url);
}
