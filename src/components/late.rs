//! Parts of Play that a first game does not need. They come with the second wasm file.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct LateViews {
    pub side_panel: fn() -> AnyView,
    pub pairing: fn() -> AnyView,
}

/// The shell provides it as context. It holds `None` until they have arrived.
#[derive(Clone, Copy)]
pub(crate) struct LateViewsHandle(pub RwSignal<Option<LateViews>>);

#[component]
pub(crate) fn Late(part: fn(LateViews) -> fn() -> AnyView) -> impl IntoView {
    let LateViewsHandle(views) = expect_context();
    move || views.get().map(|views| part(views)())
}
