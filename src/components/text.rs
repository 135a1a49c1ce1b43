//! Text that a browser's translator cannot freeze.
//!
//! A translator replaces text nodes, before hydration or after. Leptos would then fail to find its node, or
//! go on updating one that has left the page. So in the browser the text is a property of an element that has
//! no children for Leptos to track. Use this for all text that changes, or that the server renders.

use leptos::prelude::*;

use crate::text::t;

/// An empty text leaves its parent `:empty`.
#[component]
pub(crate) fn Text(#[prop(into)] text: TextProp) -> impl IntoView {
    move || Some(text.get().into_owned()).filter(|text| !text.is_empty()).map(span)
}

#[cfg(feature = "ssr")]
fn span(text: String) -> impl IntoView {
    view! { <span>{text}</span> }
}

#[cfg(not(feature = "ssr"))]
fn span(text: String) -> impl IntoView {
    view! { <span prop:textContent=text></span> }
}

/// The question mark after a rating that has not settled yet.
#[component]
pub(crate) fn ProvisionalMark(is_provisional: Memo<bool>) -> impl IntoView {
    view! {
        <Show when=move || is_provisional.get()>
            <b class="provisional" role="img" aria-label=t!("rating-provisional") title=t!("rating-provisional")>
                "?"
            </b>
        </Show>
    }
}
