//! Headings, paragraphs and cards.

use leptos::prelude::*;

use super::text::Text;

/// A paragraph that takes no room while it is empty.
#[component]
pub(crate) fn Paragraph(
    #[prop(into)] text: TextProp,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <p class=class>
            <Text text />
        </p>
    }
}

#[component]
pub(crate) fn Card(
    title: String,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("card {class}")>
            <h2>
                <Text text=title />
            </h2>
            {children()}
        </section>
    }
}

/// The heading that takes the focus when a screen opens.
#[component]
pub(crate) fn Heading(#[prop(into)] text: TextProp) -> impl IntoView {
    view! {
        <h1 tabindex="-1">
            <Text text />
        </h1>
    }
}
