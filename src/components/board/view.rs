//! The frame, and its rows.

use four_engine::{Cell, Column, Row};
use leptos::either::Either;
use leptos::prelude::*;

use super::drawing::Drawing;
use super::drops::DropButtons;
use super::slot::{Slot, SlotLook};
use super::strokes::strokes;
use super::words;
use crate::components::card::Paragraph;
use crate::machine::board::{BoardModel, Tap};
use crate::model::game::lineup::Colour;

/// A screen reader gets the board in a few sentences, and not square by square.
#[component]
pub(crate) fn Board(
    model: Memo<BoardModel>,
    #[prop(optional)] on_tap: Option<Callback<Tap>>,
) -> impl IntoView {
    let above = match on_tap {
        Some(on_tap) => Either::Left(view! { <DropButtons model on_tap /> }),
        None => Either::Right(view! {
            <div class="numbers" aria-hidden="true">
                {Column::ALL.map(|column| view! { <i>{column.to_string()}</i> })}
            </div>
        }),
    };
    let drawing = Memo::new(move |_| Drawing::of(&model.read()));
    view! {
        <div class="board-area">
            {above}
            <div
                class="board"
                aria-hidden="true"
                data-testid=on_tap.map(|_| "board")
                data-moves=move || model.read().moves.clone()
            >
                {Row::ALL.into_iter().rev().map(|row| view! { <BoardRow model row on_tap /> }).collect_view()}
                {move || drawing.with(|drawing| (*drawing != Drawing::default()).then(|| strokes(drawing)))}
            </div>
            <Paragraph class="unseen" text=move || words::position(&model.read()) />
            <Paragraph class="unseen" text=move || words::marks(&model.read()) />
        </div>
    }
}

/// The row's memo shields its slots, so a drop wakes the effects of two rows at most.
#[component]
fn BoardRow(model: Memo<BoardModel>, row: Row, on_tap: Option<Callback<Tap>>) -> impl IntoView {
    let looks = Memo::new(move |_| {
        let board = model.read();
        let owner = board.markup.shows_rows.then(|| board.row_owner(row));
        (owner, Column::ALL.map(|column| SlotLook::of(&board, Cell { column, row })))
    });
    let slot = move |column: Column| {
        let look = Memo::new(move |_| looks.read().1[column.index()]);
        move || view! { <Slot look=look.get() on_tap /> }
    };
    view! {
        <div
            class="row"
            class:blue=move || looks.read().0 == Some(Colour::Blue)
            class:yellow=move || looks.read().0 == Some(Colour::Yellow)
        >
            {Column::ALL.into_iter().map(slot).collect_view()}
        </div>
    }
}
