//! The Today card, and the move list and links that fill the panel on a wide screen. A phone hides the last two, so
//! they must be cheap to update after a move.

use four_engine::{Column, Side};
use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::is_newcomer;
use super::today::{self, Today};
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::components::icons;
use crate::components::move_list::move_name;
use crate::components::tools::lesson_chip;
use crate::machine::board_view::BoardView;
use crate::machine::route::{PuzzleSource, Route};
use crate::machine::state::AppState;
use crate::model::game::lineup::Lineup;
use crate::model::training::lesson::Lesson;
use crate::model::training::puzzles::daily;
use crate::text::t;

/// A move's number, its column, and who plays.
type PlayedMove = (usize, Column, Lineup);

#[derive(Clone, Default, PartialEq)]
pub(super) struct SidePanelView {
    today: Vec<Control<PlayAction>>,
    moves: Vec<PlayedMove>,
    first_steps: String,
    invitations: Vec<Control<PlayAction>>,
}

impl SidePanelView {
    pub(super) fn of(state: &AppState) -> Self {
        // The server does not know the player's progress, and a panel that changed at loading would shift.
        if !state.device.is_loaded {
            return Self::default();
        }
        let BoardView { game, board, .. } = &state.board_view;
        Self {
            today: today::tasks(state),
            moves: game
                .cells()
                .iter()
                .zip(1..)
                .map(|(cell, number)| (number, cell.column, board.lineup))
                .collect(),
            first_steps: first_steps(state),
            invitations: invitations(state),
        }
    }
}

#[component]
pub(super) fn SidePanel(panel: ScreenHandle<SidePanelView, PlayAction>) -> impl IntoView {
    view! {
        <Today tasks=panel.controls(|view| &view.today) />
        <MovesSoFar moves=panel.select(|view| view.moves.clone()) />
        <Paragraph class="caption so-far" text=panel.select(|view| view.first_steps.clone()) />
        <Buttons class="list invitations" controls=panel.controls(|view| &view.invitations) />
    }
}

/// A read-only list of the moves. Stepping through them is left to Review.
#[component]
fn MovesSoFar(moves: Memo<Vec<PlayedMove>>) -> impl IntoView {
    let played_move = |(number, column, lineup): PlayedMove| {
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

    }
}

fn first_steps(state: &AppState) -> String {
    if state.board_view.game.is_empty() && is_newcomer(state) { t!("moves-none") } else { String::new() }
}

/// The next lesson, and today's puzzle unless the Today card has it.
fn invitations(state: &AppState) -> Vec<Control<PlayAction>> {
    let facts = &state.profile.facts;
    let puzzle = (!today::is_shown(state)).then(|| {
        Control::link("daily", t!("invite-daily"), Route::Puzzles(PuzzleSource::Daily(None)))
            .icon(icons::PUZZLES)
            .detail(daily::is_solved_on_time(facts, state.clock.today()).then(|| t!("learn-done")))
    });
    puzzle
        .into_iter()
        .chain(Lesson::next_for(facts).map(|lesson| lesson_chip(lesson).icon(icons::LEARN)))
        .collect()
}
