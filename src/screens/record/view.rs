//! The cards of Record.

use four_engine::Level;
use leptos::prelude::*;

use super::file::{FileCard, FileView};
use super::games::{PastGames, PastGamesView, UnfinishedGames, UnfinishedView};
use super::machine::{RecordAction, RecordPage};
use super::people::{People, pairs};
use super::rating::{RatingCard, RatingView};
use super::results::{Results, ResultsView};
use super::training::{Training, TrainingView};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::face::Crown;
use crate::components::handle::{ScreenHandle, ViewModel, use_app};
use crate::components::notices::OtherNotices;
use crate::components::tools::{even_match_chip, lesson_chip};
use crate::machine::state::AppState;
use crate::model::people::friend::tallies::FriendTallies;
use crate::model::training::lesson::Lesson;
use crate::text::t;

#[derive(PartialEq)]
pub(crate) struct RecordView {
    is_empty: bool,
    /// What is said of the wins over Perfect without help, if there are any.
    crown: String,
    rating: RatingView,
    results: ResultsView,
    training: TrainingView,
    pairs: String,
    friends: String,
    unfinished: UnfinishedView,
    second_tries: UnfinishedView,
    past: PastGamesView,
    file: FileView,
}

impl ViewModel for RecordView {
    type Screen = RecordPage;

    fn of(page: &RecordPage, state: &AppState) -> Self {
        Self {
            is_empty: !state.profile.facts.has_activity(),
            crown: crown(state),
            rating: RatingView::of(state),
            results: ResultsView::of(state),
            training: TrainingView::of(state),
            pairs: pairs(page, state),
            friends: FriendTallies::of(&state.profile.facts).lines().join("\n"),
            unfinished: UnfinishedView::of(false, page, state),
            second_tries: UnfinishedView::of(true, page, state),
            past: PastGamesView::of(page, state),
            file: FileView::of(page, state),
        }
    }
}

fn crown(state: &AppState) -> String {
    match state.profile.facts.totals().against(Level::Perfect.into()).unaided {
        0 => String::new(),
        count => t!("record-crown", count = count),
    }
}

#[component]
pub(crate) fn RecordScreen(screen: ScreenHandle<RecordView, RecordAction>) -> impl IntoView {
    let (is_empty, has_results) =
        (screen.select(|view| view.is_empty), screen.select(|view| view.results.has_any()));
    let crown = screen.select(|view| view.crown.clone());
    view! {
        <section class="page record">
            <Heading text=t!("tab-record") />
            <OtherNotices />
            <Show when=move || !crown.read().is_empty()>
                <div class="card crowned">
                    <Crown />
                    <Paragraph text=crown />
                </div>
            </Show>
            <RatingCard rating=screen.part(|view| view.rating.clone()) />
            <Show when=move || is_empty.get()>
                <FirstSteps />
            </Show>
            <Show when=move || has_results.get()>
                <Results results=screen.part(|view| view.results.clone()) />
            </Show>
            <Show when=move || !is_empty.get()>
                <Training training=screen.part(|view| view.training.clone()) />
            </Show>
            <People pairs=screen.select(|view| view.pairs.clone()) friends=screen.select(|view| view.friends.clone()) />
            <UnfinishedGames has_ended=false list=screen.part(|view| view.unfinished.clone()) />
            <UnfinishedGames has_ended=true list=screen.part(|view| view.second_tries.clone()) />
            <Show when=move || !is_empty.get()>
                <PastGames past=screen.part(|view| view.past.clone()) />
            </Show>
            <FileCard file=screen.part(|view| view.file.clone()) />
        </section>
    }
}

#[component]
fn FirstSteps() -> impl IntoView {
    view! {
        <Card title=t!("record-first-steps")>
            <Paragraph text=t!("record-empty") />
            <Buttons class="chips" controls=use_app().fixed_controls(vec![even_match_chip().primary(), lesson_chip(Lesson::FIRST)]) />
        </Card>
    }
}
