//! The trainer's board and buttons.

use four_engine::Repertoire;
use leptos::prelude::*;

use super::drill::{Drill, Pass};
use super::machine::{Practice, PracticeAction};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::progress::opening_progress;
use crate::components::tools::{analyse_chip, hint_tool, lesson_chip, perfect_chip};
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::OpeningMemory;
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
            controls: BoardControls::new(tools(practice, state), chips(practice, state), &state.board_view),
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

pub(super) fn title(practice: &Practice) -> String {
    let Some((drill, place)) = practice.current() else {
        return t!("openings-title");
    };
    let name = names::line(place.line);
    if drill.is_mirrored() { t!("opening-mirrored", opening = name) } else { name }
}

fn part(practice: &Practice) -> String {
    let Some(place) = practice.drill.as_ref().and_then(Drill::place) else { return String::new() };
    let total = Repertoire::bundled().line(place.line).map_or(0, |line| line.variations.len());
    if total > 1 { t!("openings-part", number = place.index + 1, total = total) } else { String::new() }
}

pub(super) fn tools(practice: &Practice, state: &AppState) -> Vec<Control<PracticeAction>> {
    let map = || Control::new("next", t!("button-all-openings"), Action::Go(Route::Openings));
    let Some(drill) = &practice.drill else { return vec![map().primary()] };
    let next = |text| Control::new("next", text, PracticeAction::Next).primary();
    let here = drill.place();
    let next_step = match practice.next_step(state) {
        _ if !drill.exercise.is_solved() => {
            let skip = Control::new("next", t!("button-skip-ahead"), PracticeAction::SkipAhead);
            skip.class("wide").once().ready_if(drill.skip_target(state).is_some())
        }
        Some((_, Pass::Mirror)) => next(t!("button-mirror")),
        Some((place, Pass::FromMemory)) if Some(place) == here => next(t!("button-from-memory")),
        Some((place, Pass::Shown)) if here.is_none_or(|here| here.line != place.line) => {
            next(t!("button-next-opening"))
        }
        Some(_) => next(t!("button-go-on")),
        None => map().primary(),
    };
    vec![next_step, hint_tool(drill.exercise.has_more_hints())]
}

/// Analyse is offered only once the drill is solved, because it would give the moves away.
pub(super) fn chips(practice: &Practice, state: &AppState) -> Vec<Control<PracticeAction>> {
    let Some(drill) = &practice.drill else { return vec![perfect_chip()] };
    let facts = &state.profile.facts;
    let family = drill.place().map(|place| place.line.family).filter(|family| family.is_against_perfect());
    let knows_family = family.is_some_and(|family| OpeningMemory::of(facts).knows_family(family));
    let chips = [
        (knows_family && drill.is_won_from_memory()).then(|| perfect_chip().class("lit")),
        (family.is_some() && !Lesson::RULE.is_done(facts)).then(|| lesson_chip(Lesson::RULE)),
        drill.exercise.is_solved().then(analyse_chip),
        Some(Control::button(key!("button-all-openings"), Action::Go(Route::Openings))),
    ];
    chips.into_iter().flatten().collect()
}
