//! Keeps the keyboard's focus on something that can be used.

use four_engine::Column;
use leptos::prelude::{document, window};
use web_sys::{Element, HtmlElement};

use super::dom::{call, find, object, property, settle};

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
    let (card, group) = (focused.closest(".card").ok().flatten(), focused.parent_element());
    let was_in_dialog = focused.closest("dialog").is_ok_and(|dialog| dialog.is_some());
    after_render(Box::new(move || {
        let is_hidden = focused.closest(":disabled, [hidden]").is_ok_and(|found| found.is_some());
        let within = |scope: Option<Element>, selector: &str| {
            scope.filter(|scope| scope.is_connected())?.query_selector(selector).ok()?
        };
        // The same control may have been drawn again.
        let twin =
            focused.get_attribute("data-id").and_then(|id| within(group, &format!("[data-id='{id}']")));
        let neighbour = twin.or_else(|| within(card, "button"));
        let target = match (wanted, neighbour) {
            (Move::ToHeading, _) => None,
            (Move::IfLost, _) if focused.is_connected() && !is_hidden => return,
            // A dialog that closes gives the focus back by itself.
            (Move::IfLost, _) if was_in_dialog && find(":focus").is_some() => return,
            (Move::IfLost, Some(neighbour)) => return drop(call(&neighbour, "focus", &[])),
            // At the end of a game the result takes the focus, so that another Enter cannot wipe it.
            _ => nearest_column(column_of(&focused)).or_else(|| find(".status")),
        };
        if let Some(target) = target.or_else(|| find("main > :not([hidden]) h1")) {
            let _ = call(&target, "focus", &[&object(&[("preventScroll", "true")])]);
        }
        if wanted == Move::ToHeading {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        } else {
            reveal_board();
        }
    }));
}

/// On an upright phone, a control far down the panel can change a board that has scrolled away.
pub(super) fn reveal_board() {
    let top =
        |stage: &HtmlElement| property(&call(stage, "getBoundingClientRect", &[]).ok()?, "top").as_f64();
    let is_scrolled = window().scroll_y().is_ok_and(|scrolled| scrolled > 0.0);
    if is_scrolled && find(".table > .stage").as_ref().and_then(top).is_some_and(|top| top < 0.0) {
        window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Brings into view the notice that stands below a card's buttons.
pub(super) fn reveal_answer() {
    let reveal =
        |notice: HtmlElement| drop(call(&notice, "scrollIntoView", &[&object(&[("block", "nearest")])]));
    after_render(Box::new(move || find(".card .notice").into_iter().for_each(reveal)));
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
