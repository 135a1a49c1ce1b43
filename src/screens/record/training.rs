//! Progress in puzzles and lessons, with the graph of the puzzle rating.

use leptos::prelude::*;

use super::machine::RecordAction;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::components::progress::{course_progress, puzzle_progress};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::text::t;

/// The rating's graph shows this many of the latest tries.
const GRAPHED_TRIES: usize = 100;
const GRAPH_HEIGHT: u32 = 100;

#[derive(Clone, PartialEq)]
pub(super) struct TrainingView {
    /// The graph's path. It is empty until a puzzle is rated, and while the rating is hidden.
    rating_line: String,
    progress: String,
}

impl TrainingView {
    pub(super) fn of(state: &AppState) -> Self {
        let shows_rating =
            !state.preferences().hides_rating && PuzzleRating::of(&state.profile.facts).tried() > 0;
        Self {
            rating_line: if shows_rating { rating_line(state) } else { String::new() },
            progress: format!("{}\n{}", puzzle_progress(state), course_progress(state)),
        }
    }
}

#[component]
pub(super) fn Training(training: ScreenHandle<TrainingView, RecordAction>) -> impl IntoView {
    let line = training.select(|view| view.rating_line.clone());
    let history = Control::link("history", t!("history-title"), Route::PuzzleHistory);
    view! {
        <Card title=t!("record-training")>
            <Show when=move || !line.read().is_empty()>
                <svg class="rating" viewBox="-1 -6 101 112" preserveAspectRatio="none" aria-hidden="true">
                    <path d=line />
                </svg>
            </Show>
            <Paragraph text=training.select(|view| view.progress.clone()) />
            <Buttons class="chips" controls=training.fixed_controls(vec![history]) />
        </Card>
    }
}

/// The SVG path of the latest puzzle ratings, scaled to their range.
fn rating_line(state: &AppState) -> String {
    let history = &PuzzleRating::of(&state.profile.facts).history;
    let shown = &history[history.len().saturating_sub(GRAPHED_TRIES)..];
    let (low, high) =
        shown.iter().fold((u16::MAX, 0), |(low, high), &rating| (low.min(rating), high.max(rating)));
    if low == high {
        return format!("M0 {}H99", GRAPH_HEIGHT / 2);
    }
    let point = |(index, &rating): (usize, &u16)| {
        format!(
            " {} {}",
            index * 99 / (shown.len() - 1),
            u32::from(high - rating) * GRAPH_HEIGHT / u32::from(high - low)
        )
    };
    format!("M{}", shown.iter().enumerate().map(point).collect::<String>())
}
