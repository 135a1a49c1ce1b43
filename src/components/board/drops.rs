//! The drop buttons, and what each column does for the side to move.

use four_engine::{Column, Prospect};
use leptos::prelude::*;

use super::{classes, derived};
use crate::components::boxed::Boxed;
use crate::components::controls::{flag, html};
use crate::state::board::{Board, Drops, Label, Tap};
use crate::text::t;

/// A toolbar, so that a screen reader hands the arrows and digits to the page.
#[component]
pub(super) fn DropButtons(model: Memo<Board>, on_tap: Callback<Tap>) -> impl IntoView {
    let class = derived(model, |board| {
        classes(&[("drops", true), (board.mover.name(), true), ("ready", board.drops == Drops::Open)])
    });
    view! {
        <div class=class role="toolbar" aria-label=t!("board-drops")>
            {Column::ALL.into_iter().map(|column| view! { <DropButton model column on_tap /> }.boxed()).collect_view()}
        </div>
    }
}

#[component]
fn DropButton(model: Memo<Board>, column: Column, on_tap: Callback<Tap>) -> impl IntoView {
    let index = column.index();
    let class = derived(model, move |board| {
        let prospect = board.labels[index].map(|label| label.prospect);
        let refusal = board.refusal.filter(|refusal| refusal.0 == column);
        classes(&[
            ("chute", true),
            ("judged", prospect.is_some()),
            (prospect.map_or("", prospect_name), prospect.is_some()),
            (
                "best",
                board.markup.star.is_some_and(|star| star.column == column && board.disc(star).is_none())
                    && prospect.is_some(),
            ),
            ("blue-unsafe", board.threats[0].unsafe_columns[index]),
            ("yellow-unsafe", board.threats[1].unsafe_columns[index]),
            // Two names for one animation, so that each refusal starts it again.
            ("refused", refusal.is_some()),
            ("again", refusal.is_some_and(|refusal| refusal.1 % 2 == 1)),
        ])
    });
    let label = move |describe: fn(&Board, Label) -> String| {
        html(derived(model, move |board| {
            board.labels[index].map_or(String::new(), |label| describe(board, label))
        }))
    };
    let is_in = move |state| {
        move || model.with(|board| state == if board.takes(column) { board.drops } else { Drops::Closed })
    };
    let is_waiting = is_in(Drops::Waiting);
    let verdict_id = format!("verdict-{column}");
    // A disabled button lets its clicks through to the chute, so that a full column can answer.
    view! {
        <div
            class=class
            data-column=column.to_string()
            on:click=move |_| on_tap.run(Tap { column, row: None })
        >
            <button
                type="button"
                class="drop"
                data-column=column.to_string()
                aria-label=t!("board-drop", column = column)
                aria-describedby=verdict_id.clone()
                disabled=is_in(Drops::Closed)
                aria-disabled=move || flag(is_waiting())
                inner_html=column.to_string()
            ></button>
            <span class="verdict" aria-hidden="true" inner_html=label(short_verdict)></span>
            <span class="unseen" id=verdict_id inner_html=label(spoken_verdict)></span>
        </div>
    }
}

fn prospect_name(prospect: Prospect) -> &'static str {
    ["loses", "draws", "wins"][prospect as usize]
}

fn short_verdict(_: &Board, Label { prospect, moves }: Label) -> String {
    t!(
        "label-short",
        result = prospect_name(prospect),
        moves = moves.map_or(String::new(), |moves| moves.to_string())
    )
}

fn spoken_verdict(board: &Board, Label { prospect, moves }: Label) -> String {
    let (result, whose) = (prospect_name(prospect), board.cast.player(board.mover).benefit());
    match moves {
        Some(moves) => t!("label-spoken-exactly", result = result, moves = moves, whose = whose),
        None => t!("label-spoken", result = result, whose = whose),
    }
}
