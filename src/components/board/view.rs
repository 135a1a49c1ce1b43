//! The frame, and its rows.

use four_engine::{Cell, Column, Row};
use leptos::prelude::*;

use super::drops::DropButtons;
use super::slot::{Slot, SlotLook};
use crate::model::board::{BoardModel, Tap};
use crate::model::players::Colour;
use crate::text::t;

#[component]
pub(crate) fn Board(
    model: ReadSignal<BoardModel>,
    #[prop(optional)] on_tap: Option<Callback<Tap>>,
    /// What a diagram shows, in words.
    #[prop(optional)]
    caption: Option<ReadSignal<String>>,
) -> impl IntoView {
    let above = match on_tap {
        Some(on_tap) => view! { <DropButtons model on_tap /> }.into_any(),
        None => view! {
            <div class="numbers" aria-hidden="true">
                {Column::ALL.map(|column| view! { <i>{column.to_string()}</i> })}
            </div>
        }
        .into_any(),
    };
    view! {
        <div class="stage">
            {above}
            <div
                class="board"
                role=if on_tap.is_some() { "table" } else { "img" }
                aria-label=move || caption.map_or_else(|| t!("board-label"), |caption| caption.get())
                data-testid=on_tap.map(|_| "board")
                data-moves=move || model.read().moves.clone()
            >
                {Row::ALL.into_iter().rev().map(|row| view! { <BoardRow model row on_tap /> }).collect_view()}
            </div>
        </div>
    }
    .into_any()
}

/// A row is one effect, which updates its slots in place. So a drop wakes six effects, and runs two at most.
#[component]
fn BoardRow(model: ReadSignal<BoardModel>, row: Row, on_tap: Option<Callback<Tap>>) -> impl IntoView {
    let looks = Memo::new(move |_| {
        let board = model.read();
        let owner = board.markup.shows_rows.then(|| board.row_owner(row));
        (owner, Column::ALL.map(|column| SlotLook::of(&board, Cell { column, row })))
    });
    move || {
        let (owner, slots) = looks.get();
        view! {
            <div
                class="row"
                class:blue=owner == Some(Colour::Blue)
                class:yellow=owner == Some(Colour::Yellow)
                role=on_tap.map(|_| "row")
            >
                {slots.into_iter().map(|look| view! { <Slot look on_tap /> }).collect_view()}
            </div>
        }
    }
}
