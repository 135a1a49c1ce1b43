//! The repertoire at a glance: the share that is won, what comes next, and the families folded.

use four_engine::{Family, OpeningLine, Repertoire};
use leptos::prelude::*;

use super::board_view::{family_known, idea};
use super::machine::OpeningMap;
use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::components::progress::{opening_progress, opening_share};
use crate::components::text::Text;
use crate::components::tools::{lesson_chip, perfect_chip};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::{OpeningMemory, Standing, family_turns, line_turns};
use crate::text::{names, paragraph, t};

#[derive(PartialEq)]
pub(crate) struct MapView {
    percent: u8,
    pub(super) progress: String,
    pub(super) next: Vec<Control>,
    /// The idea of the next line.
    idea: String,
    /// What is said of the families that are known, with a game to try them in.
    pub(super) known: String,
    challenge: Vec<Control>,
    /// In the order of [`families`].
    pub(super) families: Vec<FamilyView>,
}

#[derive(PartialEq)]
pub(super) struct FamilyView {
    pub summary: String,
    pub lines: Vec<Control>,
}

/// The first line of each family, in the order to learn them.
fn families() -> impl Iterator<Item = &'static OpeningLine> {
    Repertoire::bundled().lines().iter().filter(|line| line.name.number == 1)
}

impl ViewModel for MapView {
    type Screen = OpeningMap;

    fn of(_: &OpeningMap, state: &AppState) -> Self {
        let memory = OpeningMemory::of(&state.profile.facts);
        let against_perfect =
            || families().map(|line| line.name).filter(|name| name.family.is_against_perfect());
        let turns = Vec::from_iter(against_perfect().flat_map(|name| family_turns(name.family)));
        let count = turns.iter().filter(|&&turn| memory.remembers(turn)).count();
        let known = Vec::from_iter(
            against_perfect().filter(|name| memory.knows_family(name.family)).map(family_known),
        );
        Self {
            percent: opening_share(state),
            progress: paragraph(&[
                opening_progress(state),
                t!("openings-count", known = count, total = turns.len()),
            ]),
            next: next(state),
            idea: memory.next_line().map_or(String::new(), |line| idea(line.name, &line.variations[0].game)),
            challenge: Vec::from_iter((!known.is_empty()).then(|| perfect_chip().class("lit"))),
            known: paragraph(&known),
            families: families().map(|line| FamilyView::of(line.name.family, state)).collect(),
        }
    }
}

#[component]
pub(crate) fn MapScreen(screen: ScreenHandle<MapView>) -> impl IntoView {
    let fold = move |(index, line): (usize, &OpeningLine)| {
        let family = line.name.family.name();
        view! {
            <details class="card">
                <summary>
                    <b><Text text=t!("family-name", family = family) /></b>
                    <small><Text text=screen.select(move |view| view.families[index].summary.clone()) /></small>
                </summary>
                <Paragraph class="caption" text=t!("family-blurb", family = family) />
                <Buttons class="list" controls=screen.controls(move |view| &view.families[index].lines) />
            </details>
        }
    };
    view! {
        <section class="page openings">
            <Heading text=t!("openings-title") />
            <Notices />
            <div class="card standing">
                <Paragraph text=screen.select(|view| view.progress.clone()) />
                <progress value=screen.select(|view| view.percent) max=100 aria-hidden="true"></progress>
                <Buttons class="chips" controls=screen.controls(|view| &view.next) />
                <Paragraph class="caption" text=screen.select(|view| view.idea.clone()) />
                <Paragraph text=screen.select(|view| view.known.clone()) />
                <Buttons class="chips" controls=screen.controls(|view| &view.challenge) />
            </div>
            {families().enumerate().map(fold).collect_view()}
            <Paragraph class="caption lead" text=t!("openings-limit") />
        </section>
    }
}

/// The rule comes first, then what is due, then the next line.
fn next(state: &AppState) -> Vec<Control> {
    let (facts, memory) = (&state.profile.facts, OpeningMemory::of(&state.profile.facts));
    let due = memory.left_to_repeat(state.clock);
    let learn = |line: &OpeningLine| {
        let route = Route::OpeningPractice((due > 0).then_some(line.name));
        Control::link("learn", t!("openings-learn", opening = names::line(line.name)), route)
    };
    let steps = [
        (!Lesson::RULE.is_done(facts)).then(|| lesson_chip(Lesson::RULE)),
        (due > 0).then(|| {
            Control::link("repeat", t!("openings-repeat", count = due), Route::OpeningPractice(None))
        }),
        memory.next_line().map(learn),
    ];
    steps
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(index, step)| step.class_if("primary", index == 0))
        .collect()
}

impl FamilyView {
    fn of(family: Family, state: &AppState) -> Self {
        let memory = OpeningMemory::of(&state.profile.facts);
        let known = family_turns(family).filter(|&turn| memory.remembers(turn)).count();
        let mut summary = t!("openings-partly-known", known = known, total = family_turns(family).count());
        if family.is_against_perfect() {
            summary = format!("{} · {summary}", t!("family-share", count = family.sevenths()));
        }
        let lines = Repertoire::bundled().lines().iter().filter(|line| line.name.family == family);
        Self { summary, lines: lines.map(|line| link(line, &memory, state)).collect() }
    }
}

fn link(line: &OpeningLine, memory: &OpeningMemory, state: &AppState) -> Control {
    let total = line_turns(line).count();
    let count =
        |standing| line_turns(line).filter(|&turn| memory.standing(turn, state.clock) == standing).count();
    let (class, detail) = match (count(Standing::Due), count(Standing::Known)) {
        (0, 0) => ("new", t!("move-count", moves = total)),
        (0, known) if known == total => ("known", t!("openings-known")),
        (0, known) => ("new", t!("openings-partly-known", known = known, total = total)),
        (due, _) => ("due", t!("today-due", count = due)),
    };
    let first = line_turns(line).next().unwrap_or_default();
    Control::link(
        u64::from(line.name.number),
        names::line(line.name),
        Route::OpeningPractice(Some(line.name)),
    )
    .picture(first, Lineup::exercise(first.side_to_move()))
    .detail(detail)
    .class(class)
}
