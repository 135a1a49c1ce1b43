//! The trainer's board and buttons.

use four_engine::Repertoire;
use leptos::prelude::*;

use super::drill::Drill;
use super::machine::{NextStep, Practice, PracticeAction};
use crate::components::board_layout::BoardLayout;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::{use_app, use_screen};
use crate::components::progress::opening_progress;
use crate::components::tools::{analyse_chip, exercise_tool};
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::openings::Standing;
use crate::text::{key, names, t};

#[component]
pub(crate) fn PracticeScreen() -> impl IntoView {
    let screen = use_screen::<Practice>();
    let (title, part) =
        (screen.select(|practice, _| title(practice)), screen.select(|practice, _| part(practice)));
    let bar = move || {
        view! {
            <Paragraph class="who" text=title />
            <Paragraph class="tally" text=part />
        }
    };
    view! {
        <BoardLayout class="coached" title=t!("openings-practice-title") bar tools=screen.select(tools) chips=screen.select(|practice, _| chips(practice))>
            <Paragraph class="caption" text=use_app().select(opening_progress) />
        </BoardLayout>
    }
}

fn title(practice: &Practice) -> String {
    practice
        .drill
        .as_ref()
        .and_then(Drill::place)
        .map_or_else(|| t!("openings-title"), |place| names::line(place.0))
}

fn part(practice: &Practice) -> String {
    let Some((line, index)) = practice.drill.as_ref().and_then(Drill::place) else { return String::new() };
    let total = Repertoire::bundled().line(line).map_or(0, |line| line.variations.len());
    if total > 1 { t!("openings-part", number = index + 1, total = total) } else { String::new() }
}

pub(super) fn tools(practice: &Practice, state: &AppState) -> Vec<Control> {
    let map = || Control::new("next", t!("button-all-openings"), Action::Go(Route::Openings));
    let Some(drill) = &practice.drill else { return vec![map().primary()] };
    let next = |text| Control::new("next", text, PracticeAction::Next).primary();
    let next_step = match practice.next_step(state) {
        _ if !drill.exercise.is_solved() => map().class("wide"),
        Some(NextStep::FromMemory) => next(t!("button-from-memory")),
        Some(NextStep::Drill { line, standing: Standing::New, .. })
            if drill.place().is_none_or(|place| place.0 != line) =>
        {
            next(t!("button-next-opening"))
        }
        Some(NextStep::Drill { .. }) => next(t!("button-go-on")),
        None => map().primary(),
    };
    vec![next_step, exercise_tool(&drill.exercise, state)]
}

/// Analyse would give the moves away.
fn chips(practice: &Practice) -> Vec<Control> {
    let is_solved = practice.drill.as_ref().is_some_and(|drill| drill.exercise.is_solved());
    let map = Control::button(key!("button-all-openings"), Action::Go(Route::Openings));
    if is_solved { vec![analyse_chip(), map] } else { Vec::new() }
}
