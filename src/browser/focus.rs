//! Keeps the keyboard's focus on something that can be used.

use four_engine::Column;
use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::dom::{find, settle};

pub fn drop_button(column: Column) -> Option<HtmlElement> {
    find(&format!(".drop[data-column='{column}']:enabled"))
}

pub fn column_of(element: &Element) -> Option<Column> {
    Column::from_char(element.get_attribute("data-column")?.chars().next()?)
}

/// Call before an event: if it takes away the focused control, the focus moves to the next best.
/// With `to_board` it goes to the drop buttons in any case.
pub fn keep(to_board: bool) {
    let Some(focused) = document().active_element() else { return };
    let card = focused.closest(".card").ok().flatten();
    after_render(Box::new(move || {
        let is_gone = !focused.is_connected()
            || focused.closest(":disabled, [hidden]").is_ok_and(|found| found.is_some());
        match card.filter(|_| is_gone).and_then(|card| card.query_selector(".chip").ok()?) {
            Some(chip) => drop(chip.unchecked_into::<HtmlElement>().focus()),
            None if is_gone || to_board => focus_near(column_of(&focused)),
            None => {}
        }
    }));
}

/// Brings the player up from the sections below the game.
pub fn show_board() {
    after_render(Box::new(|| {
        focus_near(None);
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }));
}

/// Leptos renders in the tasks that an event wakes, which all come before a promise's turn.
fn after_render(task: Box<dyn FnOnce()>) {
    settle(Ok(wasm_bindgen::JsValue::NULL), Box::new(|_| task()));
}

fn focus_near(column: Option<Column>) {
    let wanted = column.unwrap_or(Column::CENTRE);
    let open_columns = Column::CENTRE_FIRST.into_iter().filter(|&open| drop_button(open).is_some());
    let nearest = open_columns.min_by_key(|open| open.index().abs_diff(wanted.index())).and_then(drop_button);
    let step_back = find(".step-back:not([hidden])");
    let target = if column.is_some() { nearest.or(step_back) } else { step_back.or(nearest) };
    if let Some(target) = target.or_else(|| find(".start")) {
        let _ = target.focus();
    }
}
