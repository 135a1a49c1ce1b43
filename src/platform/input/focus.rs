//! Keeps the keyboard's focus on something that can be used.

use four_engine::Column;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventInit, FocusOptions, HtmlElement};

use crate::platform::dom::find;
use crate::platform::scroll::{leave_list, return_to, reveal_board, scroll_to_top};
use crate::platform::timing::{after, after_render};

/// Orca takes about this long to notice that the focused control has gone. If the focus moves sooner, Orca neither
/// tells of the new control nor passes the digits on to it.
const HAND_OVER_MILLIS: u32 = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FocusMove {
    /// The focus moves only if the focused control has gone.
    IfLost,
    /// The same, but a button that leads on to a move hands the focus to the board, where the digits play.
    Onward,
    ToBoard,
    /// The focus moves to the heading of a screen that has just opened.
    ToHeading,
}

pub(crate) fn drop_button(column: Column) -> Option<HtmlElement> {
    find(&format!(".drop[data-column='{column}']:enabled"))
}

pub(crate) fn column_of(element: &Element) -> Option<Column> {
    Column::from_char(element.get_attribute("data-column")?.chars().next()?)
}

/// Has the text field with the focus report what has been typed, as it would on being left.
pub(crate) fn commit_field() {
    let bubbling = EventInit::new();
    bubbling.set_bubbles(true);
    if let Some((field, change)) = document()
        .active_element()
        .filter(|field| field.matches("input[type=text]") == Ok(true))
        .zip(Event::new_with_event_init_dict("change", &bubbling).ok())
    {
        let _ = field.dispatch_event(&change);
    }
}

/// Moves the focus within the list of an open dialog, round and round. Returns whether the key is one that does so.
pub(crate) fn move_in_list(key: &str, from: &Element) -> bool {
    let [first, last] =
        [":first-child", ":last-child"].map(|end| find(&format!("dialog .list > {end}")).map(Element::from));
    let entry = from.closest(".list > *").ok().flatten();
    let next = match key {
        "ArrowDown" | "ArrowRight" => entry.and_then(|entry| entry.next_element_sibling()).or(first),
        "ArrowUp" | "ArrowLeft" => entry.and_then(|entry| entry.previous_element_sibling()).or(last),
        "Home" => first,
        "End" => last,
        _ => None,
    };
    next.is_some_and(|next| next.unchecked_ref::<HtmlElement>().focus().is_ok())
}

/// Moves the focus as wanted after the next render. Call it after a change of state, before that is drawn.
pub(crate) fn keep(wanted: FocusMove) {
    let Some(focused) = document().active_element() else { return };
    let card = focused.closest(".card").ok().flatten();
    let was_in_dialog = focused.closest("dialog").is_ok_and(|dialog| dialog.is_some());
    if wanted == FocusMove::ToHeading {
        leave_list();
    }
    let leads_on =
        wanted == FocusMove::Onward && focused.matches(".tools .primary, .welcome button") == Ok(true);
    after_render(move || {
        let wanted = match wanted {
            FocusMove::Onward if leads_on && find(".drop:enabled:not([aria-disabled])").is_some() => {
                FocusMove::ToBoard
            }
            FocusMove::Onward => FocusMove::IfLost,
            _ => wanted,
        };
        if let Some(entry) = find(".returned-to").filter(|_| wanted == FocusMove::ToHeading) {
            hand_over(&focused, entry.clone().into());
            return return_to(&entry);
        }
        let is_hidden = focused.closest(":disabled, [hidden]").is_ok_and(|found| found.is_some());
        let neighbour =
            card.filter(|card| card.is_connected()).and_then(|card| card.query_selector("button").ok()?);
        let target = match (wanted, neighbour) {
            (FocusMove::ToHeading, _) => None,
            (FocusMove::IfLost, _) if focused.is_connected() && !is_hidden => return regain(&focused),
            (FocusMove::IfLost, _) if focused.tag_name() == "H1" => None,
            // A dialog that closes gives the focus back by itself.
            (FocusMove::IfLost, _) if was_in_dialog && find(":focus").is_some() => return,
            (FocusMove::IfLost, Some(neighbour)) => {
                return drop(neighbour.unchecked_into::<HtmlElement>().focus());
            }
            _ => nearest_column(column_of(&focused)),
        };
        if let Some(target) = target.or_else(|| find("main h1")) {
            hand_over(&focused, target.into());
        }
        if wanted == FocusMove::ToHeading {
            scroll_to_top();
        } else {
            reveal_board();
        }
    });
}

/// Moves the focus on from a control, which may have just gone.
fn hand_over(from: &Element, to: Element) {
    if from.is_connected() {
        return focus_in_place(&to);
    }
    after(HAND_OVER_MILLIS, move || regain(&to));
}

/// Gives the focus to a control if nothing has it, as after the control was moved within its list.
fn regain(control: &Element) {
    let body = document().body().map(Element::from);
    if document().active_element() == body && Some(control) != body.as_ref() {
        focus_in_place(control);
    }
}

/// Gives an element the focus without scrolling to it.
fn focus_in_place(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.unchecked_ref::<HtmlElement>().focus_with_options(&options);
}

/// Brings the board into view, with the focus on it.
pub(crate) fn show_board() {
    keep(FocusMove::ToBoard);
}

fn nearest_column(column: Option<Column>) -> Option<HtmlElement> {
    let wanted = column.unwrap_or(Column::CENTRE);
    let open_columns = Column::CENTRE_FIRST.into_iter().filter(|&open| drop_button(open).is_some());
    open_columns.min_by_key(|open| open.index().abs_diff(wanted.index())).and_then(drop_button)
}
