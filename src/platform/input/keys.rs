//! What the keys do.

use four_engine::Column;
use leptos::prelude::{document, event_target};
use web_sys::{Element, KeyboardEvent};

use super::focus;
use crate::machine::action::{Action, Topic};
use crate::machine::board::Tap;
use crate::model::game::tree::TreeStep;
use crate::platform::dom;
use crate::platform::port::AppPort;

pub(crate) fn watch(app: impl AppPort) {
    dom::listen(&document(), "keydown", move |press| key_press(app, press));
}

/// Handles a key that is pressed anywhere on the page.
fn key_press(app: impl AppPort, press: &KeyboardEvent) {
    let target: Element = event_target(press);
    let is_in = |selector| target.closest(selector).is_ok_and(|found| found.is_some());
    let has_modifier = press.ctrl_key() || press.alt_key() || press.meta_key();
    if has_modifier || press.default_prevented() || is_in("input[type=text], textarea") {
        return;
    }
    let key = press.key();
    let is_handled = match key.as_str() {
        // A held key presses once.
        "Enter" | " " => press.repeat() && is_in("button, a"),
        _ if !app.shows_a_board() => false,
        // In a drop-down only the digits are handled. The other keys work as usual.
        _ if is_in("main select") => drop_by_digit(app, press),
        _ if is_in("main dialog") => focus::move_in_list(&key, &target),
        _ if is_in("dialog") => false,
        "Escape" => {
            app.act(Action::CloseExample);
            false
        }
        "ArrowLeft" | "ArrowRight" | "ArrowUp" | "ArrowDown" | "Home" | "End" => {
            !is_in("input") && navigate(app, &key, focus::column_of(&target))
        }
        _ => ask_by_letter(app, &key, focus::column_of(&target)) || drop_by_digit(app, press),
    };
    if is_handled {
        press.prevent_default();
    }
}

/// On a drop button a letter asks about the board. Returns whether the key is such a letter.
fn ask_by_letter(app: impl AppPort, key: &str, column: Option<Column>) -> bool {
    let Some(column) = column else { return false };
    app.act(Action::Describe(match key {
        "m" | "M" => Topic::LastMoves,
        "b" | "B" => Topic::Board,
        "r" | "R" => Topic::NextRow,
        "l" | "L" => Topic::Lines(column),
        "c" | "C" => Topic::Coach,
        _ => return false,
    }));
    true
}

/// On an AZERTY keyboard the digit row types other signs, so the key's place counts too.
fn digit(press: &KeyboardEvent) -> Option<Column> {
    let place = press.code();
    let number = press.key().parse().ok().or_else(|| place.strip_prefix("Digit")?.parse().ok())?;
    Column::from_number(number)
}

/// Drops a disc if the key is a column's digit, and returns whether it was. The focus stays where it is, so that a
/// screen reader tells the move alone.
fn drop_by_digit(app: impl AppPort, press: &KeyboardEvent) -> bool {
    let Some(column) = digit(press).filter(|_| app.takes_digits()) else { return false };
    if !press.repeat() {
        app.act(Action::Tap(Tap { column, row: None }));
    }
    true
}

/// Handles the arrows, Home and End. They step through the moves where a screen allows that, and otherwise move the
/// focus between the open columns.
fn navigate(app: impl AppPort, key: &str, from: Option<Column>) -> bool {
    let step = match key {
        "ArrowLeft" => TreeStep::Back,
        "ArrowRight" => TreeStep::Forward,
        "ArrowUp" => TreeStep::PreviousVariation,
        "ArrowDown" => TreeStep::NextVariation,
        "Home" => TreeStep::Start,
        _ => TreeStep::End,
    };
    if app.takes_step(step) {
        app.act(Action::Step(step));
        return true;
    }
    let index = from.map(Column::index);
    let columns: Vec<Column> = match (step, index) {
        (TreeStep::PreviousVariation | TreeStep::NextVariation, _)
        | (TreeStep::Start | TreeStep::End, None) => return false,
        (_, None) => Column::CENTRE_FIRST.into(),
        (TreeStep::Start, _) => Column::ALL.into(),
        (TreeStep::Forward, Some(index)) => Column::ALL[index + 1..].into(),
        (TreeStep::Back, Some(index)) => Column::ALL[..index].iter().rev().copied().collect(),
        _ => Column::ALL.into_iter().rev().collect(),
    };
    columns.into_iter().find_map(focus::drop_button).map(|button| button.focus());
    true
}
