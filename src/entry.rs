//! What the two loaders call: one wasm module serves the page and the worker.

use four_engine::{Budget, Game, Solver};
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use crate::browser::{self, Handle};
use crate::components::App;

/// Brings the server-rendered game inside `root` to life. `catalogue` is the player's, unless that is English.
#[wasm_bindgen]
pub fn hydrate(
    root: web_sys::HtmlElement,
    worker_url: String,
    install_offer: js_sys::Promise,
    catalogue: Option<String>,
) {
    // Leptos's own `hydrate_from` also brings in what resources need, and the page has none.
    let _ = any_spawner::Executor::init_wasm_bindgen();
    let (owner, app) = (Owner::new(), Handle::default());
    owner.set();
    let page = view! { <App game=app /> }.hydrate_from::<true>(&root);
    std::mem::forget((owner, page));
    // The first render must match the server's, so the language, storage and links wait until it is done.
    browser::begin_in_language(catalogue);
    browser::start(app, worker_url, &install_offer);
}

/// Answers the page's questions, in a worker.
#[wasm_bindgen]
pub fn serve(book_url: &str) {
    browser::serve(book_url);
}

/// Scores a game with a new solver and no book, so that the benchmark can time the wasm that ships.
/// `on_ready` is called once the table has been cleared.
#[wasm_bindgen]
pub fn score(moves: &str, on_ready: &js_sys::Function) -> Option<i8> {
    let (game, mut solver) = (moves.parse::<Game>().ok()?, Solver::new());
    on_ready.call0(&JsValue::NULL).ok()?;
    Some(Budget::unlimited(|budget| solver.score(game.position(), budget)).value())
}
