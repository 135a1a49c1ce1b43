//! Keeps what matters in view.

use std::cell::Cell;

use leptos::prelude::window;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::dom::find;
use super::timing::{after_frame, after_render};

thread_local! {
    /// How far the latest list was scrolled when it was left.
    static LIST_SCROLL: Cell<f64> = const { Cell::new(0.0) };
}

/// Notes how far the page is scrolled, if it is a list.
pub(super) fn leave_list() {
    if find("main .page").is_some() {
        LIST_SCROLL.set(window().scroll_y().unwrap_or_default());
    }
}

/// Puts a list back as it was when this entry was opened from it.
pub(super) fn return_to(entry: &Element) {
    window().scroll_to_with_x_and_y(0.0, LIST_SCROLL.get());
    scroll_into_view(entry);
}

/// On an upright phone, a control far down the panel can change a board that has scrolled away.
pub(crate) fn reveal_board() {
    // Measuring before the frame would force a layout.
    after_frame(|| {
        let is_scrolled = window().scroll_y().is_ok_and(|scrolled| scrolled > 0.0);
        if is_scrolled
            && find(".table > .board-area").is_some_and(|board| board.get_bounding_client_rect().top() < 0.0)
        {
            scroll_to_top();
        }
    });
}

pub(crate) fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Brings into view the notice that stands below a card's buttons, and what it offers.
pub(crate) fn reveal_answer() {
    reveal(&[".card .offers > :last-child", ".card .notice"]);
}

pub(crate) fn reveal_remark() {
    reveal(&[".remark"]);
}

pub(crate) fn reveal_more() {
    reveal(&[".more"]);
}

fn reveal(selectors: &'static [&str]) {
    after_render(move || {
        for element in selectors.iter().copied().filter_map(find) {
            scroll_into_view(&element);
        }
    });
}

fn scroll_into_view(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}
