//! The course as a path, from the first four in a row through the openings to Perfect.

use four_engine::{Level, Repertoire};
use leptos::prelude::*;

use super::machine::Course;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::face::Face;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::components::progress::{course_progress, opening_progress};
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::course::Chapter;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::OpeningMemory;
use crate::text::{names, t};

#[derive(PartialEq)]
pub(crate) struct CourseView {
    progress: String,
    /// The stops on the path, for each chapter.
    stops: [Vec<Control>; 3],
}

impl ViewModel for CourseView {
    type Screen = Course;

    fn of(_: &Course, state: &AppState) -> Self {
        Self { progress: course_progress(state), stops: Chapter::ALL.map(|chapter| stops(chapter, state)) }
    }
}

#[component]
pub(crate) fn CourseScreen(screen: ScreenHandle<CourseView>) -> impl IntoView {
    let chapter = move |chapter: Chapter| {
        view! {
            <Card title=chapter.title()>
                <Buttons class="path" controls=screen.controls(move |view| &view.stops[chapter as usize]) />
            </Card>
        }
    };
    view! {
        <section class="page learn">
            <Heading text=t!("tab-learn") />
            <Notices />
            <Paragraph class="lead" text=screen.select(|view| view.progress.clone()) />
            {Chapter::ALL.map(chapter)}
        </section>
    }
}

pub(super) fn stops(chapter: Chapter, state: &AppState) -> Vec<Control> {
    let next = Lesson::next_for(&state.profile.facts);
    let stop = |&lesson: &Lesson| lesson_stop(lesson, Some(lesson) == next, state);
    let mut stops: Vec<Control> = chapter.lessons().iter().map(stop).collect();
    if chapter == Chapter::Opening {
        stops.insert(stops.len() - 1, openings_stop(state));
        stops.push(perfect_stop(state));
    }
    stops
}

fn lesson_stop(lesson: Lesson, is_next: bool, state: &AppState) -> Control {
    let (facts, (position, lineup)) = (&state.profile.facts, lesson.emblem());
    let link = Control::link(lesson.name, lesson.words("title"), Route::Lesson(lesson))
        .picture(position, lineup)
        .class_if("next", is_next);
    match lesson.progress(facts) {
        _ if lesson.is_done(facts) => link.class("done").detail(t!("learn-done")),
        0 => link.detail(is_next.then(|| t!("learn-next"))),
        solved => link.detail(t!("learn-solved", solved = solved, total = lesson.length())),
    }
}

fn openings_stop(state: &AppState) -> Control {
    let first = Repertoire::bundled().lines().iter().find_map(|line| line.variations.first());
    let is_learned = OpeningMemory::of(&state.profile.facts).next_line().is_none();
    Control::link("openings", t!("openings-title"), Route::Openings)
        .picture(
            first.map(|variation| variation.game.position_after(variation.new_moves[0])).unwrap_or_default(),
            Lineup::default(),
        )
        .detail(opening_progress(state))
        .class_if("done", is_learned)
}

fn perfect_stop(state: &AppState) -> Control {
    let (level, facts) = (Level::Perfect, &state.profile.facts);
    let label = t!("button-try-level", level = names::level(level));
    let is_beaten = facts.totals().has_beaten(level);
    Control::new("perfect", label, Action::Game(GameAction::ChallengePerfect))
        .face(Face::of(level.into()))
        .class_if("done", is_beaten)
        .detail(if is_beaten { t!("learn-done") } else { t!("learn-goal") })
}
