//! What `public/worker.js` calls.

use four_engine::{Budget, Game, Solver};
use wasm_bindgen::prelude::*;

use crate::platform::worker_loop;

/// Answers the page's questions.
#[wasm_bindgen]
pub fn serve(book_url: &str) {
    worker_loop::serve(book_url);
}

/// Scores a game with a new solver and no book, so that the benchmark can time the wasm that ships.
/// `on_ready` is called once the table has been cleared.
#[wasm_bindgen]
pub fn score(moves: &str, on_ready: &js_sys::Function) -> Option<i8> {
    let (game, mut solver) = (moves.parse::<Game>().ok()?, Solver::new());
    on_ready.call0(&JsValue::NULL).ok()?;
    Some(Budget::unlimited(|budget| solver.score(game.position(), budget)).value())
}
