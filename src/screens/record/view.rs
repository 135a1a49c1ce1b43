//! The cards of Record.

use leptos::prelude::*;

use super::file::FileCard;
use super::games::{GamesSetAside, PastGames};
use super::people::People;
use super::rating::RatingCard;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::components::progress::{course_progress, puzzle_progress};
use crate::components::text::Text;
use crate::components::tools::{even_match_chip, lesson_chip};
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::opponent::Opponent;
use crate::model::game::tally::Tally;
use crate::model::training::lesson::Lesson;
use crate::model::training::puzzles::rating::PuzzleRating;
use crate::platform::formats::format_number;
use crate::text::t;

/// The rating's graph shows this many of the latest tries.
const GRAPHED_TRIES: usize = 100;
const GRAPH_HEIGHT: u32 = 100;

#[component]
pub(crate) fn RecordScreen() -> impl IntoView {
    let app = use_app();
    let (is_empty, has_results) = (app.select(is_empty), app.select(has_results));
    view! {
        <section class="page record">
            <Heading text=t!("tab-record") />
            <Notices />
            <RatingCard />
            <Show when=move || is_empty.get()>
                <FirstSteps />
            </Show>
            <Show when=move || has_results.get()>
                <Results />
            </Show>
            <Show when=move || !is_empty.get()>
                <Training />
            </Show>
            <People />
            <GamesSetAside has_ended=false />
            <GamesSetAside has_ended=true />
            <Show when=move || !is_empty.get()>
                <PastGames />
            </Show>
            <FileCard />
        </section>
    }
}

fn is_empty(state: &AppState) -> bool {
    !state.profile.facts.has_activity() && state.profile.wins() == 0
}

fn has_results(state: &AppState) -> bool {
    Opponent::all().any(|opponent| state.profile.facts.totals().against(opponent) != Tally::default())
}

#[component]
fn FirstSteps() -> impl IntoView {
    view! {
        <Card title=t!("record-first-steps")>
            <Paragraph text=t!("record-empty") />
            <Buttons class="chips" controls=vec![even_match_chip().primary(), lesson_chip(Lesson::FIRST)] />
        </Card>
    }
}

#[component]
fn Results() -> impl IntoView {
    let app = use_app();
    let headings =
        [t!("play-level"), t!("play-wins"), t!("record-unaided"), t!("record-draws"), t!("record-losses")];
    view! {
        <Card title=t!("record-results")>
            // Large text makes it wider than a phone, so it can be scrolled, by keyboard too.
            <div class="scrolls" tabindex="0" role="group" aria-label=t!("record-results")>
                <table>
                    <thead>
                        <tr>
                            {headings.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{Opponent::all().map(|opponent| view! { <OpponentRow opponent /> }).collect_view()}</tbody>
                </table>
            </div>
            <Paragraph class="caption" text=t!("record-unaided-means") />
            <Paragraph text=app.select(streaks) />
        </Card>
    }
}

#[component]
fn OpponentRow(opponent: Opponent) -> impl IntoView {
    let tally = use_app().select(move |state| state.profile.facts.totals().against(opponent));
    let cell = move |count: fn(Tally) -> u32| {
        view! {
            <td>
                <Text text=move || format_number(count(tally.get())) />
            </td>
        }
    };
    view! {
        <tr hidden=move || tally.get() == Tally::default()>
            <th scope="row">{opponent.label()}</th>
            {cell(|tally| tally.wins)}
            {cell(|tally| tally.unaided)}
            {cell(|tally| tally.draws)}
            {cell(|tally| tally.losses)}
        </tr>
    }
}

#[component]
fn Training() -> impl IntoView {
    let app = use_app();
    let shows_rating = app.select(|state| {
        !state.preferences().hides_rating && PuzzleRating::of(&state.profile.facts).tried() > 0
    });
    let line = app.select(rating_line);
    view! {
        <Card title=t!("record-training")>
            <Show when=move || shows_rating.get()>
                <svg class="rating" viewBox="-1 -6 101 112" preserveAspectRatio="none" aria-hidden="true">
                    <path d=line />
                </svg>
            </Show>
            <Paragraph text=app.select(|state| format!("{}\n{}", puzzle_progress(state), course_progress(state))) />
            <Buttons class="chips" controls=vec![Control::link("history", t!("history-title"), Route::PuzzleHistory)] />
        </Card>
    }
}

fn streaks(state: &AppState) -> String {
    let (totals, device) = (state.profile.facts.totals(), state.profile.device);
    t!(
        "record-streaks",
        current = format_number(totals.streak(device)),
        best = format_number(totals.best_streak)
    )
}

/// Scaled to the ratings that it shows.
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
