//! A sheet that lies over the page, and keeps the focus while it is open.

use leptos::html::Dialog;
use leptos::prelude::*;

use crate::platform::elements::is_self_targeted;

/// `title` is the id of the heading among `content`. Escape and a tap outside call `close`.
pub(crate) fn modal<V: IntoView + 'static>(
    title: &'static str,
    is_open: Memo<bool>,
    close: impl Fn() + Copy + Send + Sync + 'static,
    content: impl Fn() -> V + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let dialog = NodeRef::<Dialog>::new();
    let close_if_open = move || {
        if is_open.try_get_untracked() == Some(true) {
            close();
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class="sheet"
            aria-labelledby=title
            on:close=move |_| close_if_open()
            on:click=move |click| {
                if is_self_targeted(&click) {
                    close_if_open();
                }
            }
        >
            {move || {
                is_open.get().then(|| {
                    hold_open(dialog);
                    untrack(content)
                })
            }}
        </dialog>
    }
}

/// Keeps the dialog open until the calling scope is cleaned up. The browser moves the focus in and back out.
fn hold_open(dialog: NodeRef<Dialog>) {
    Effect::new(move || {
        if let Some(dialog) = dialog.get_untracked() {
            let _ = dialog.show_modal();
        }
    });
    on_cleanup(move || {
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
    });
}
