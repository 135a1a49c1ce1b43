//! The player's themes, and every puzzle that they have tried.

use four_engine::Puzzle;
use leptos::prelude::*;

use super::history_page::{HistoryAction, HistoryPage};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::notices::Notices;
use crate::components::paging::show_more;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::puzzles::history::{self, ThemeScore, TryResult};
use crate::text::{names, paragraph, t};

#[derive(PartialEq)]
pub(crate) struct HistoryView {
    ways_on: Vec<Control<HistoryAction>>,
    verdict: String,
    themes: Vec<Control<HistoryAction>>,
    tried: Vec<Control<HistoryAction>>,
    more: Vec<Control<HistoryAction>>,
}

impl ViewModel for HistoryView {
    type Screen = HistoryPage;

    fn of(page: &HistoryPage, state: &AppState) -> Self {
        let tries = history::tried(&state.pack, &state.profile.facts);
        let scores = history::themes(&state.pack, &state.profile.facts);
        Self {
            ways_on: ways_on(&tries, &scores),
            verdict: verdict(&scores),
            themes: themes(&scores),
            tried: tried(page, &tries),
            more: show_more(tries.len() > page.listed.0, HistoryAction::ShowMore),
        }
    }
}

#[component]
pub(crate) fn HistoryScreen(screen: ScreenHandle<HistoryView, HistoryAction>) -> impl IntoView {
    let themes = screen.controls(|view| &view.themes);
    let help = move || {
        if themes.is_empty() {
            t!("history-none")
        } else {
            paragraph(&[t!("history-help"), t!("history-missed-means")])
        }
    };
    view! {
        <section class="page history">
            <Heading text=t!("history-title") />
            <Notices />
            <Buttons class="chips lead" controls=screen.controls(|view| &view.ways_on) />
            <Show when=move || !themes.is_empty()>
                <Card title=t!("history-themes")>
                    <Paragraph text=screen.select(|view| view.verdict.clone()) />
                    <Buttons class="list" label=t!("history-themes") controls=themes />
                </Card>
            </Show>
            <Card title=t!("history-tried")>
                <Paragraph class="caption" text=help />
                <Buttons class="list" label=t!("history-tried") controls=screen.controls(|view| &view.tried) />
                <Buttons class="chips" controls=screen.controls(|view| &view.more) />
            </Card>
        </section>
    }
}

fn ways_on(tries: &[(u64, &Puzzle, TryResult)], scores: &[ThemeScore]) -> Vec<Control<HistoryAction>> {
    let missed = tries.iter().filter(|tried| tried.2 == TryResult::Missed).count();
    let ways = [
        (missed > 0).then(|| {
            Control::link(
                "missed",
                t!("history-missed", count = missed),
                Route::Puzzles(PuzzleSource::Missed),
            )
            .class("lit")
        }),
        history::weakest(scores).map(|theme| {
            Control::new(
                "practise",
                t!("history-practise", theme = names::theme(theme)),
                HistoryAction::Practise(theme),
            )
        }),
    ];
    ways.into_iter().flatten().collect()
}

fn verdict(scores: &[ThemeScore]) -> String {
    let sentences = [
        history::strongest(scores).map(|theme| t!("history-strongest", theme = names::theme(theme))),
        history::weakest(scores).map(|theme| t!("history-weakest", theme = names::theme(theme))),
    ];
    paragraph(&sentences.map(Option::unwrap_or_default))
}

/// A button for each theme that has been tried, which opens rated puzzles on that theme.
fn themes(scores: &[ThemeScore]) -> Vec<Control<HistoryAction>> {
    let button = |&ThemeScore { theme, solved, tried }| {
        Control::new(theme.name(), names::theme(theme), HistoryAction::Practise(theme)).detail(t!(
            "learn-solved",
            solved = solved,
            total = tried
        ))
    };
    scores.iter().map(button).collect()
}

fn tried(page: &HistoryPage, tries: &[(u64, &Puzzle, TryResult)]) -> Vec<Control<HistoryAction>> {
    let button = |&(id, puzzle, result): &(u64, &Puzzle, TryResult)| {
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
            .returned_to_if(page.is_back_from_puzzle && page.replayed == Some(id))
    };
    tries.iter().take(page.listed.0).map(button).collect()
}
