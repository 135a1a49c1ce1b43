//! The player's themes, and every puzzle that they have tried.

use four_engine::Puzzle;
use leptos::prelude::*;

use super::history_page::{HistoryAction, HistoryPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{use_app, use_screen};
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::puzzles::history::{self, ThemeScore, TryResult};
use crate::text::{names, paragraph, t};

#[component]
pub(crate) fn HistoryScreen() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<HistoryPage>());
    let themes = app.select(themes);
    let more = screen.select(|page, state| {
        show_more(
            history::tried(&state.pack, &state.profile.facts).len() > page.listed.0,
            HistoryAction::ShowMore,
        )
    });
    let help = move || {
        if themes.read().is_empty() {
            t!("history-none")
        } else {
            paragraph(&[t!("history-help"), t!("history-missed-means")])
        }
    };
    view! {
        <section class="page history">
            <Heading text=t!("history-title") />
            <Notices />
            <Buttons class="chips lead" controls=app.select(ways_on) />
            <Show when=move || !themes.read().is_empty()>
                <Card title=t!("history-themes")>
                    <Paragraph text=use_app().select(verdict) />
                    <Buttons class="list" label=t!("history-themes") controls=themes />
                </Card>
            </Show>
            <Card title=t!("history-tried")>
                <Paragraph class="caption" text=help />
                <Buttons class="list" label=t!("history-tried") controls=screen.select(tried) />
                <Buttons class="chips" controls=more />
            </Card>
        </section>
    }
}

fn ways_on(state: &AppState) -> Vec<Control> {
    let missed = history::missed(&state.pack, &state.profile.facts).count();
    let weakest = history::weakest(&history::themes(&state.pack, &state.profile.facts));
    let ways = [
        (missed > 0).then(|| {
            Control::link(
                "missed",
                t!("history-missed", count = missed),
                Route::Puzzles(PuzzleSource::Missed),
            )
            .class("lit")
        }),
        weakest.map(|theme| {
            Control::new(
                "practise",
                t!("history-practise", theme = names::theme(theme)),
                HistoryAction::Practise(theme),
            )
        }),
    ];
    ways.into_iter().flatten().collect()
}

fn verdict(state: &AppState) -> String {
    let scores = history::themes(&state.pack, &state.profile.facts);
    let sentences = [
        history::strongest(&scores).map(|theme| t!("history-strongest", theme = names::theme(theme))),
        history::weakest(&scores).map(|theme| t!("history-weakest", theme = names::theme(theme))),
    ];
    paragraph(&sentences.map(Option::unwrap_or_default))
}

/// Each leads to puzzles on it.
fn themes(state: &AppState) -> Vec<Control> {
    let button = |ThemeScore { theme, solved, tried }| {
        Control::new(theme.name(), names::theme(theme), HistoryAction::Practise(theme)).detail(t!(
            "learn-solved",
            solved = solved,
            total = tried
        ))
    };
    history::themes(&state.pack, &state.profile.facts).into_iter().map(button).collect()
}

fn tried(page: &HistoryPage, state: &AppState) -> Vec<Control> {
    let is_back = matches!(state.previous_route, Some(Route::Puzzles(PuzzleSource::Shared(_))));
    let button = |(id, puzzle, result): (u64, &Puzzle, TryResult)| {
        let position = puzzle.game.position();
        let (class, words) = match result {
            TryResult::Solved => ("solved", t!("history-solved")),
            TryResult::Missed => ("missed", t!("history-not-solved")),
            TryResult::Mended => ("mended", t!("history-mended")),
        };
        Control::new(id, names::theme(puzzle.theme), HistoryAction::Replay(id))
            .picture(position, Lineup::exercise(position.side_to_move()))
            .detail(words)
            .class(class)
            .returned_to_if(is_back && page.replayed == Some(id))
    };
    history::tried(&state.pack, &state.profile.facts).into_iter().take(page.listed.0).map(button).collect()
}
