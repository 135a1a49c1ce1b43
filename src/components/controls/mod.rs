//! The few controls that the rest is built from. They take signals and callbacks, and know nothing
//! of the app. None is generic, so each is in the wasm once.

mod buttons;
mod fields;
pub(super) mod icons;
mod item;

use leptos::prelude::*;

pub(super) use self::buttons::Buttons;
pub(super) use self::fields::{Entry, Select, Switch};
pub(super) use self::item::Item;
use crate::components::boxed::{Boxed, Content, dynamic};
use crate::text::escape;

/// Text for an element's `inner_html`. A browser's translator replaces text nodes, before hydration
/// or after, so all text is written as the whole content of an element.
pub(super) fn html(text: Memo<String>) -> impl Fn() -> String + Copy + Send + Sync {
    move || text.with(|text| escape(text))
}

/// The value of an ARIA flag that is left out when false.
pub(super) fn flag(is_set: bool) -> Option<&'static str> {
    is_set.then_some("true")
}

/// A paragraph that takes no room while it is empty.
#[component]
pub(super) fn Paragraph(text: Memo<String>, #[prop(optional)] class: &'static str) -> impl IntoView {
    view! { <p class=class inner_html=html(text)></p> }.boxed()
}

/// Shows its children while `when` holds.
#[component]
pub(super) fn When(when: Memo<bool>, children: Content) -> impl IntoView {
    dynamic(Box::new(move || when.get().then(|| children.view()).into_iter().collect()))
}

#[component]
pub(super) fn Card(title: String, #[prop(optional)] class: &'static str, children: Content) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2 inner_html=escape(&title)></h2>
            {children.view()}
        </section>
    }
    .boxed()
}

/// The heading that takes the focus when a screen opens.
#[component]
pub(super) fn Heading(text: Memo<String>) -> impl IntoView {
    view! { <h1 tabindex="-1" inner_html=html(text)></h1> }.boxed()
}
