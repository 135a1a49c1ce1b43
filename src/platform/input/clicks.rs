//! Takes the accidental repeats out of clicks and taps.

use std::cell::{Cell, RefCell};

use four_engine::Column;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::{document, event_target, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use super::focus;
use crate::machine::action::Action;
use crate::platform::dom;
use crate::platform::port::AppPort;

const DOUBLE_TAP_MILLIS: f64 = 350.0;
const DOUBLE_TAP_PIXELS: i32 = 20;

#[derive(Clone, Copy)]
struct Click {
    time: f64,
    x: i32,
    y: i32,
    is_repeat: bool,
}

impl Click {
    fn is_close_to(self, next: &MouseEvent) -> bool {
        let distance = (next.client_x() - self.x).abs().max((next.client_y() - self.y).abs());
        next.time_stamp() - self.time < DOUBLE_TAP_MILLIS && distance < DOUBLE_TAP_PIXELS
    }
}

thread_local! {
    static LAST_CLICK: Cell<Click> = const { Cell::new(Click { time: f64::MIN, x: 0, y: 0, is_repeat: false }) };
    /// The column of the last click, if that was on the board.
    static LAST_COLUMN: Cell<Option<Column>> = const { Cell::new(None) };
    /// The control that was clicked last, and what it said then.
    static LAST_CONTROL: RefCell<Option<(Element, Option<String>)>> = const { RefCell::new(None) };
}

pub(crate) fn watch(app: impl AppPort) {
    dom::listen(&document(), "mousedown", guard_field);
    // Listening in the capture phase lets the guard see a click before any control does.
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), "click", options, move |click| {
        guard_click(app, click.unchecked_ref())
    })
    .forget();
}

/// Whether this is the second half of a double click or double tap.
fn is_repeat_click(click: &MouseEvent) -> bool {
    let (last, time, x, y) = (LAST_CLICK.get(), click.time_stamp(), click.client_x(), click.client_y());
    if time != last.time {
        // A key makes a click with a count of 0. Safari on a touch screen counts every tap as the first.
        let is_repeat =
            click.detail() == 1 && last.is_close_to(click) && window().navigator().max_touch_points() > 0;
        LAST_CLICK.set(Click { time, x, y, is_repeat });
    }
    // Timestamps are rounded, so two clicks can share one. The click count still tells them apart.
    click.detail() > 1 || LAST_CLICK.get().is_repeat
}

/// Stops the second half of a double tap from pressing a control that has just appeared, or dropping a second disc.
fn guard_click(app: impl AppPort, click: &MouseEvent) {
    let target: Element = event_target(click);
    let within = |selector| target.closest(selector).ok().flatten();
    let column = within("[data-column]").as_ref().and_then(focus::column_of);
    let control =
        within("button, a, label, summary, input").filter(|_| column.is_none()).or(within("dialog"));
    // A label passes its click on to its field.
    if control.as_ref().is_some_and(|control| control.matches("input") == Ok(true)) {
        return;
    }
    let name = control.map(|control| (control.clone(), control.text_content()));
    let (is_repeat, last_column) = (is_repeat_click(click), LAST_COLUMN.replace(column));
    let is_stopped = match column {
        _ if !is_repeat => false,
        _ if LAST_CONTROL.with_borrow(|last| *last != name) => true,
        Some(column) => last_column == Some(column) && !app.awaits_second_tap(),
        None => within(".once").is_some(),
    };
    if !is_repeat {
        LAST_CONTROL.set(name);
    } else if is_stopped {
        click.prevent_default();
        click.stop_propagation();
    }
    // A third tap is meant as a move, so it does not count as the second half of anything.
    if let Some(column) = LAST_COLUMN.get().filter(|_| is_stopped && last_column == column) {
        LAST_COLUMN.set(None);
        app.act(Action::RefuseTap(column));
    }
}

/// Stops a double tap from focusing a text field that has just appeared, which would raise a phone's keyboard.
fn guard_field(press: &MouseEvent) {
    let target: Element = event_target(press);
    let was_on_a_control = LAST_CONTROL.with_borrow(Option::is_some);
    if was_on_a_control
        && LAST_CLICK.get().is_close_to(press)
        && target.matches("input[type=text], textarea") == Ok(true)
    {
        press.prevent_default();
    }
}
