//! The game rating over time beside the levels, and the slip that costs the most games.

use four_engine::Level;
use leptos::prelude::*;

use super::machine::RecordAction;
use super::stars::Stars;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::components::text::{ProvisionalMark, Text};
use crate::components::tools::even_match_chip;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::opponent::level_reached;
use crate::model::record::game_rating::GameRating;
use crate::model::training::weakness::CommonestSlip;
use crate::text::{names, t};

const GRAPHED_GAMES: usize = 100;
/// A level this close above the rating is nearly reached.
const NEARLY: u16 = 100;
/// The graph's margin above and below what it shows, in rating points.
const MARGIN: u16 = 60;
const HEIGHT: u32 = 160;

/// The latest ratings, and the levels around them. An x is a percentage of the width, and a y is in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct RatingGraph {
    pub line: String,
    pub latest: u32,
    pub levels: Vec<(Level, u32)>,
}

impl RatingGraph {
    pub(super) fn of(history: &[u16]) -> Self {
        let shown = &history[history.len().saturating_sub(GRAPHED_GAMES + 1)..];
        let (low, high) =
            shown.iter().fold((u16::MAX, 0), |(low, high), &rating| (low.min(rating), high.max(rating)));
        // The levels just below and just above are always in view.
        let bottom = level_reached(low).map_or(low, Level::rating).saturating_sub(MARGIN);
        let top = level_above(high).map_or(high, Level::rating) + MARGIN;
        let y = |rating: u16| u32::from(top - rating) * HEIGHT / u32::from(top - bottom);
        let last = shown.len() - 1;
        let points = (0..=last.max(1))
            .map(|index| format!(" {} {}", index * 100 / last.max(1), y(shown[index.min(last)])));
        let levels = Level::ALL.into_iter().filter(|level| (bottom..=top).contains(&level.rating()));
        Self {
            line: format!("M{}", points.collect::<String>()),
            latest: y(shown[last]),
            levels: levels.map(|level| (level, y(level.rating()))).collect(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct RatingView {
    rating: u16,
    is_provisional: bool,
    standing: String,
    /// For each level, whether the player has beaten it.
    beaten: [bool; 6],
    /// The graph, which is shown once a game has been rated.
    graph: Option<RatingGraph>,
    commonest_slip: String,
    ways_on: Vec<Control<RecordAction>>,
}

impl RatingView {
    pub(super) fn of(state: &AppState) -> Self {
        let (facts, rating) = (&state.profile.facts, GameRating::of(&state.profile.facts));
        Self {
            rating: rating.current(),
            is_provisional: rating.is_provisional(),
            standing: standing(state),
            beaten: Level::ALL.map(|level| facts.totals().has_beaten(level)),
            graph: rating.has_games().then(|| RatingGraph::of(&rating.history)),
            commonest_slip: commonest_slip(state),
            ways_on: ways_on(state),
        }
    }
}

#[component]
pub(super) fn RatingCard(rating: ScreenHandle<RatingView, RecordAction>) -> impl IntoView {
    let graph = rating.select(|view| view.graph.clone().unwrap_or_default());
    let has_moved = rating.select(|view| view.graph.is_some());
    let is_provisional = rating.select(|view| view.is_provisional);
    let mark = |(level, y): (Level, u32)| {
        view! {
            <line x2="100%" y1=y y2=y />
            <text class="number" dx="-6" y=y>
                {level.rating()}
            </text>
            <text x="100%" dx="8" y=y>
                {names::level(level)}
            </text>
        }
    };
    view! {
        <Card title=t!("rating-title")>
            <p class="total">
                <b data-testid="rating">
                    <Text text=rating.select(|view| view.rating.to_string()) />
                </b>
                <ProvisionalMark is_provisional />
                " "
                <Text text=rating.select(|view| view.standing.clone()) />
            </p>
            <Paragraph class="caption" text=move || if is_provisional.get() { t!("rating-provisional-means") } else { String::new() } />
            <Stars beaten=rating.select(|view| view.beaten) />
            <Show when=move || has_moved.get()>
                <svg class="game-rating" height=HEIGHT aria-hidden="true">
                    <For each=move || graph.get().levels key=|level| *level children=mark />
                    <svg viewBox=format!("0 0 100 {HEIGHT}") preserveAspectRatio="none">
                        <path d=move || graph.get().line />
                    </svg>
                    <circle cx="100%" cy=move || graph.read().latest r="4" />
                </svg>
                <Paragraph class="caption" text=t!("rating-means") />
            </Show>
            <Paragraph text=rating.select(|view| view.commonest_slip.clone()) />
            <Buttons class="chips" controls=rating.controls(|view| &view.ways_on) />
        </Card>
    }
}

fn level_above(rating: u16) -> Option<Level> {
    Level::ALL.into_iter().find(|level| level.rating() > rating)
}

pub(super) fn standing(state: &AppState) -> String {
    let rating = GameRating::of(&state.profile.facts);
    let now = rating.current();
    match state.profile.facts.totals().levels_ahead().find(|level| level.rating() > now) {
        _ if !rating.has_games() => t!("rating-new"),
        Some(next) if next.rating() - now <= NEARLY => t!("rating-nearly", level = names::level(next)),
        Some(next) => t!("rating-next", level = names::level(next), rating = next.rating()),
        None if level_above(now).is_some() => t!("rating-all-beaten"),
        None => t!("rating-top"),
    }
}

pub(super) fn commonest_slip(state: &AppState) -> String {
    CommonestSlip::of(&state.profile.facts).map_or(
        String::new(),
        |CommonestSlip { weakness, shown_in, losses }| {
            t!(
                "weakness-commonest",
                slip = t!("weakness-name", kind = weakness.name()),
                count = shown_in,
                losses = losses
            )
        },
    )
}

pub(super) fn ways_on(state: &AppState) -> Vec<Control<RecordAction>> {
    let practise = CommonestSlip::of(&state.profile.facts).map(|slip| {
        let route = Route::Puzzles(PuzzleSource::Practice(slip.weakness));
        Control::link("practise", t!("weakness-practise"), route).class("lit")
    });
    // An empty record offers the even match in its card of first steps instead.
    practise.into_iter().chain(state.profile.facts.has_activity().then(even_match_chip)).collect()
}
