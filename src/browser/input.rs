//! Keys and clicks, with their accidental repeats taken out.

use std::cell::Cell;

use four_engine::{Column, Position};
use leptos::prelude::{event_target, window};
use web_sys::{Element, KeyboardEvent, MouseEvent};

use super::{Handle, focus};
use crate::state::{Event, Step};

const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: i32 = 20;

thread_local! {
    /// When and where the last click was.
    static LAST_CLICK: Cell<(f64, i32, i32)> = const { Cell::new((f64::MIN, 0, 0)) };
}

/// Whether this is the second half of a double click or double tap.
pub fn is_repeat_click(click: &MouseEvent) -> bool {
    let (time, x, y) = LAST_CLICK.replace((click.time_stamp(), click.client_x(), click.client_y()));
    let is_close = click.time_stamp() - time < DOUBLE_TAP_MS
        && (click.client_x() - x).abs().max((click.client_y() - y).abs()) < DOUBLE_TAP_PIXELS;
    // A key makes a click with a count of 0. Safari on a touch screen counts every tap as the first.
    click.detail() > 1 || (click.detail() == 1 && is_close && window().navigator().max_touch_points() > 0)
}

/// Handles a key that is pressed while the focus is in the game.
pub fn key_press(game: Handle, press: &KeyboardEvent) {
    let target: Element = event_target(press);
    let is_in = |selector| target.matches(selector) == Ok(true);
    if press.ctrl_key() || press.alt_key() || press.meta_key() || is_in("input[type=text]") {
        return;
    }
    let key = press.key();
    let is_handled = match key.as_str() {
        // A held key presses once.
        "Enter" | " " => press.repeat(),
        "ArrowLeft" | "ArrowRight" | "Home" | "End" if !is_in("select, input") => {
            navigate(game, &key, focus::column_of(&target));
            true
        }
        digit => match digit.parse().ok().and_then(Column::from_number) {
            Some(column) if !press.repeat() => {
                focus::drop_button(column).map(|button| button.focus());
                game.send(Event::Drop(column));
                true
            }
            column => column.is_some(),
        },
    };
    if is_handled {
        press.prevent_default();
    }
}

/// In a review these keys move through the game, and in play between the open columns.
fn navigate(game: Handle, key: &str, from: Option<Column>) {
    let (rightwards, to_edge) = (matches!(key, "ArrowRight" | "End"), matches!(key, "Home" | "End"));
    if game.peek(|session| session.study().is_some()) {
        return game.send(Event::Study(match (rightwards, to_edge) {
            (false, false) => Step::Back,
            (true, false) => Step::Forward,
            (false, true) => Step::To(0),
            (true, true) => Step::To(Position::CELLS),
        }));
    }
    let mut columns = Column::ALL;
    if rightwards == to_edge {
        columns.reverse();
    }
    let columns = match from {
        _ if to_edge => &columns[..],
        Some(from) => columns.rsplit(|&column| column == from).next().unwrap_or_default(),
        None => &Column::CENTRE_FIRST,
    };
    columns.iter().find_map(|&column| focus::drop_button(column)).map(|button| button.focus());
}
