//! The trainer's board and buttons.

use four_engine::Repertoire;
use leptos::prelude::*;

use super::drill::Drill;
use super::machine::{NextStep, Practice, PracticeAction};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::progress::opening_progress;
use crate::components::tools::{analyse_chip, exercise_tool};
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::openings::Standing;
use crate::text::{key, names, t};

#[derive(PartialEq)]
pub(crate) struct PracticeView {
    title: String,
    part: String,
    controls: BoardControls<PracticeAction>,
    progress: String,
}

impl ViewModel for PracticeView {
    type Screen = Practice;

    fn of(practice: &Practice, state: &AppState) -> Self {
        Self {
            title: title(practice),
            part: part(practice),
            controls: BoardControls::new(tools(practice, state), chips(practice), &state.board_view),
            progress: opening_progress(state),
        }
    }
}

#[component]
pub(crate) fn PracticeScreen(screen: ScreenHandle<PracticeView, PracticeAction>) -> impl IntoView {
    let bar = move || {
        view! {
            <Paragraph class="who" text=screen.select(|view| view.title.clone()) />
            <Paragraph class="count" text=screen.select(|view| view.part.clone()) />
        }
    };
    view! {
        <BoardLayout class="coached" title=t!("openings-practice-title") bar controls=screen.part(|view| view.controls.clone())>
            <Paragraph class="caption" text=screen.select(|view| view.progress.clone()) />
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

pub(super) fn tools(practice: &Practice, state: &AppState) -> Vec<Control<PracticeAction>> {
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

/// Analyse is offered only once the drill is solved, because it would give the moves away.
fn chips(practice: &Practice) -> Vec<Control<PracticeAction>> {
    let is_solved = practice.drill.as_ref().is_some_and(|drill| drill.exercise.is_solved());
    let map = Control::button(key!("button-all-openings"), Action::Go(Route::Openings));
    if is_solved { vec![analyse_chip(), map] } else { Vec::new() }
}
