//! The page's address: links come in by its fragment.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{Handle, dom};
use crate::state::{Event, Link};

/// The address without its fragment.
pub fn page_url() -> String {
    let mut url = window().location().href().unwrap_or_default();
    url.truncate(url.find('#').unwrap_or(url.len()));
    url
}

pub fn watch(game: Handle) {
    open_link(game);
    dom::listen(&window(), "hashchange", Box::new(move |_| open_link(game)));
}

fn open_link(game: Handle) {
    let fragment = window().location().hash().unwrap_or_default();
    if Link::from_fragment(&fragment).is_none() {
        return;
    }
    game.send(Event::Link(fragment));
    // Without the fragment, a reload resumes the game and does not open the link again.
    let _ = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&page_url())));
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
