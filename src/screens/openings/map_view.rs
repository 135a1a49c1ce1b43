//! The whole repertoire: what is known, what is due, and a way to each line.

use four_engine::{Family, OpeningLine, Repertoire};
use leptos::prelude::*;

use super::chart::{Chart, WIDTH};
use super::machine::OpeningMap;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::components::progress::opening_progress;
use crate::components::text::Text;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::lesson::Lesson;
use crate::model::training::openings::{OpeningMemory, Standing};
use crate::text::{names, t};

const STANDINGS: [(Standing, &str); 3] =
    [(Standing::Known, "known"), (Standing::Due, "due"), (Standing::New, "new")];

#[derive(PartialEq)]
pub(crate) struct MapView {
    progress: String,
    ways_on: Vec<Control>,
    chart: Chart,
    /// How many moves have each [`Standing`].
    counts: [usize; 3],
    /// The links to each family's lines, in the order of [`Family::ALL`].
    lines: Vec<Vec<Control>>,
}

impl ViewModel for MapView {
    type Screen = OpeningMap;

    fn of(_: &OpeningMap, state: &AppState) -> Self {
        let memory = OpeningMemory::of(&state.profile.facts);
        Self {
            progress: opening_progress(state),
            ways_on: ways_on(state),
            chart: Chart::of(state),
            counts: [Standing::New, Standing::Due, Standing::Known]
                .map(|standing| memory.count(standing, state.clock.today())),
            lines: Family::ALL.map(|family| lines(family, state)).into(),
        }
    }
}

#[component]
pub(crate) fn MapScreen(screen: ScreenHandle<MapView>) -> impl IntoView {
    let card = move |(index, family): (usize, Family)| {
        view! {
            <Card title=t!("family-name", family = family.name())>
                <Paragraph class="caption" text=t!("family-blurb", family = family.name()) />
                <Buttons class="list" controls=screen.controls(move |view| &view.lines[index]) />
            </Card>
        }
    };
    let mut families: Vec<_> = Family::ALL.into_iter().enumerate().collect();
    families.sort_unstable_by_key(|&(_, family)| {
        Repertoire::bundled().lines().iter().position(|line| line.name.family == family)
    });
    view! {
        <section class="page openings">
            <Heading text=t!("openings-title") />
            <Notices />
            <Paragraph class="lead" text=screen.select(|view| view.progress.clone()) />
            <Buttons class="chips lead" controls=screen.controls(|view| &view.ways_on) />
            <Tree screen />
            {families.into_iter().map(card).collect_view()}
        </section>
    }
}

#[component]
fn Tree(screen: ScreenHandle<MapView>) -> impl IntoView {
    let chart = screen.select(|view| view.chart.clone());
    let boxes = |(standing, class): (Standing, &'static str)| {
        view! { <path class=class d=move || chart.read().paths[standing as usize].clone() /> }
    };
    let key = |(standing, class): (Standing, &'static str)| {
        view! {
            <li class=class>
                <Text text=screen.select(move |view| t!("openings-count", kind = class, count = view.counts[standing as usize])) />
            </li>
        }
    };
    let (boxes, keys) = (STANDINGS.map(boxes), STANDINGS.map(key));
    view! {
        <Card class="tree" title=t!("openings-tree")>
            <svg viewBox=move || format!("0 0 {WIDTH} {}", chart.read().rows) preserveAspectRatio="none" aria-hidden="true">
                {boxes}
            </svg>
            <ul>{keys}</ul>
            <Paragraph class="caption" text=t!("openings-tree-help") />
            <Paragraph class="caption" text=make_up() />
        </Card>
    }
}

/// Says how many of the repertoire's moves are openings against Perfect, their endings, or for other games.
pub(super) fn make_up() -> String {
    let (mut openings, mut endings, mut others) = (0_usize, 0_usize, 0_usize);
    for line in Repertoire::bundled().lines() {
        for variation in &line.variations {
            let early = variation.new_moves.iter().filter(|&&played| played < variation.opening).count();
            if line.name.family.is_against_perfect() {
                (openings, endings) = (openings + early, endings + variation.new_moves.len() - early);
            } else {
                others += variation.new_moves.len();
            }
        }
    }
    t!("openings-make-up", openings = openings, endings = endings, others = others)
}

pub(super) fn ways_on(state: &AppState) -> Vec<Control> {
    let count = |standing| OpeningMemory::of(&state.profile.facts).count(standing, state.clock.today());
    let practice = |text| Control::link("practice", text, Route::OpeningPractice(None)).primary();
    let next = match (count(Standing::Due), count(Standing::New)) {
        (0, 0) => None,
        (0, _) => Some(practice(t!("today-new-opening"))),
        (due, _) => Some(practice(t!("openings-repeat", count = due))),
    };
    let test =
        Control::link("test", Lesson::BEAT_PERFECT.words("title"), Route::Lesson(Lesson::BEAT_PERFECT));
    next.into_iter().chain([test]).collect()
}

pub(super) fn lines(family: Family, state: &AppState) -> Vec<Control> {
    let (memory, today) = (OpeningMemory::of(&state.profile.facts), state.clock.today());
    let link = |line: &OpeningLine| {
        let turns: Vec<_> = line.variations.iter().flat_map(OpeningMemory::turns).collect();
        let count = |standing| turns.iter().filter(|&&turn| memory.standing(turn, today) == standing).count();
        let (class, detail) = match (count(Standing::Due), count(Standing::Known)) {
            (0, 0) => ("new", t!("move-count", moves = turns.len())),
            (0, known) if known == turns.len() => ("known", t!("openings-known")),
            (0, known) => ("new", t!("openings-partly-known", known = known, total = turns.len())),
            (due, _) => ("due", t!("today-due", count = due)),
        };
        let end = &line.variations[0].game;
        Control::link(
            u64::from(line.name.number),
            names::line(line.name),
            Route::OpeningPractice(Some(line.name)),
        )
        .picture(end.position(), Lineup::exercise(!end.position().side_to_move()))
        .detail(detail)
        .class(class)
    };
    Repertoire::bundled().lines().iter().filter(|line| line.name.family == family).map(link).collect()
}
