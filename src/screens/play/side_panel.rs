//! Today, and what fills the panel where it has room beside the board. A phone hides that, so a move must cost it little.

use four_engine::{Column, Side};
use leptos::prelude::*;

use super::today::{self, Today};
use super::welcome::is_newcomer;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::icons;
use crate::components::move_list::move_name;
use crate::components::tools::lesson_chip;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::lesson::Lesson;
use crate::model::training::puzzles::daily;
use crate::text::t;

#[component]
pub(crate) fn SidePanel() -> impl IntoView {
    view! {
        <Today />
        <MovesSoFar />
        <Invitations />
    }
}

/// They are only read here; Review goes through them.
#[component]
fn MovesSoFar() -> impl IntoView {
    let moves = use_app().select(|state| {
        let numbered = state.board_view.game.cells().iter().zip(1..);
        numbered
            .map(|(cell, number)| (number, cell.column, state.board_view.board.lineup))
            .collect::<Vec<_>>()
    });
    let played_move = |(number, column, lineup): (usize, Column, Lineup)| {
        view! {
            <li class=format!("{} depth-0", lineup.colour(Side::after(number - 1)).name())>
                <span aria-hidden="true">{column.to_string()}</span>
                <small aria-hidden="true">{number}</small>
                <b class="unseen">{move_name(number, column, lineup)}</b>
            </li>
        }
    };
    view! {
        <Show when=move || !moves.read().is_empty()>
            <Card class="so-far" title=t!("moves-title")>
                <ol class="moves">
                    <For each=move || moves.get() key=|played| *played children=played_move />
                </ol>
            </Card>
        </Show>
        <Paragraph class="caption so-far" text=use_app().select(first_steps) />
    }
}

fn first_steps(state: &AppState) -> String {
    if state.board_view.game.is_empty() && is_newcomer(state) { t!("moves-none") } else { String::new() }
}

/// The next lesson, and today's puzzle unless the Today card has it.
#[component]
fn Invitations() -> impl IntoView {
    let progress = use_app().select(|state| {
        let facts = &state.profile.facts;
        (
            (!today::is_shown(state)).then(|| daily::is_solved_on_time(facts, state.clock.today())),
            Lesson::next_for(facts),
        )
    });
    let links = Memo::new(move |_| {
        let (is_daily_solved, lesson) = progress.get();
        let puzzle = is_daily_solved.map(|is_solved| {
            Control::link("daily", t!("invite-daily"), Route::Puzzles(PuzzleSource::Daily(None)))
                .icon(icons::PUZZLES)
                .detail(is_solved.then(|| t!("learn-done")))
        });
        puzzle.into_iter().chain(lesson.map(|lesson| lesson_chip(lesson).icon(icons::LEARN))).collect()
    });
    view! { <Buttons class="list invitations" controls=links /> }
}
