//! Keeps the keyboard's focus on something that can be used.

use four_engine::Column;
use leptos::prelude::{document, window};
use web_sys::{Element, HtmlElement};

use super::dom::{call, find, object, settle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Move {
    /// Only if the focused control has gone.
    IfLost,
    ToBoard,
    /// Of a screen that has just opened.
    ToHeading,
}

pub(super) fn drop_button(column: Column) -> Option<HtmlElement> {
    find(&format!(".drop[data-column='{column}']:enabled"))
}

pub(super) fn column_of(element: &Element) -> Option<Column> {
    Column::from_char(element.get_attribute("data-column")?.chars().next()?)
}

/// Call after a change, before it is drawn.
pub(super) fn keep(wanted: Move) {
    let Some(focused) = document().active_element() else { return };
    let group = focused.closest(".tools").ok().flatten();
    after_render(Box::new(move || {
        let is_lost = !focused.is_connected()
            || focused.closest(":disabled, [hidden]").is_ok_and(|found| found.is_some());
        let column = column_of(&focused);
        let target = match wanted {
            Move::ToHeading => find("main > :not([hidden]) h1"),
            Move::IfLost if !is_lost => return,
            // The tool that has taken the place of the one pressed is the next step.
            Move::IfLost if group.is_some_and(|group| group.is_connected()) => {
                nearest_column(column).or_else(|| find(".tools > *"))
            }
            // At the end of a game the result takes the focus, so that another Enter cannot wipe it.
            Move::IfLost | Move::ToBoard => nearest_column(column).or_else(|| find(".status")),
        };
        if let Some(target) = target.or_else(|| find("main > :not([hidden]) h1")) {
            let _ = call(&target, "focus", &[&object(&[("preventScroll", "true")])]);
        }
        if wanted != Move::IfLost || find(".status").is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }));
}

/// Brings the board into view, with the focus on it.
pub fn show_board() {
    keep(Move::ToBoard);
}

/// Leptos renders in the tasks that a change wakes, which all come before a promise's turn.
pub(super) fn after_render(task: Box<dyn FnOnce()>) {
    settle(Ok(wasm_bindgen::JsValue::NULL), Box::new(|_| task()));
}

fn nearest_column(column: Option<Column>) -> Option<HtmlElement> {
    let wanted = column.unwrap_or(Column::CENTRE);
    let open_columns = Column::CENTRE_FIRST.into_iter().filter(|&open| drop_button(open).is_some());
    open_columns.min_by_key(|open| open.index().abs_diff(wanted.index())).and_then(drop_button)
}
