//! Helpers for the DOM events that views handle.

use js_sys::JsString;
use leptos::prelude::event_target;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement, MouseEvent};

/// Selects the text of the field that an event came from.
pub(crate) fn select_all(event: &web_sys::Event) {
    event_target::<HtmlInputElement>(event).select();
}

/// The selected text of the field that an event came from.
pub(crate) fn selected_text(event: &web_sys::Event) -> String {
    let field = event_target::<HtmlInputElement>(event);
    let [start, end] =
        [field.selection_start(), field.selection_end()].map(|end| end.ok().flatten().unwrap_or(0));
    JsString::from(field.value()).slice(start, end).into()
}

/// Whether a link was clicked to follow it here, and not to open a tab or a window.
pub(crate) fn is_plain_click(click: &MouseEvent) -> bool {
    !(click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key())
}

/// Whether an event is for the listener's own element, as a click on a dialog's backdrop is.
pub(crate) fn is_self_targeted(event: &web_sys::Event) -> bool {
    event.target() == event.current_target()
}

/// How far across its element a click or a pressed pointer is, from 0 to 1.
pub(crate) fn pointer_fraction(pointer: &MouseEvent) -> Option<f64> {
    let width = pointer.target()?.unchecked_into::<Element>().client_width();
    (pointer.buttons() == 1 || pointer.type_() == "click")
        .then(|| (f64::from(pointer.offset_x()) / f64::from(width.max(1))).clamp(0.0, 1.0))
}
