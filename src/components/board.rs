//! The drop buttons and the board.

use four_engine::{Cell, Column, Row};
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::controls::{Text, flag};
use crate::browser::{self, Handle};
use crate::state::{Drops, Event, Scene};

#[component]
pub fn Board(game: Handle) -> impl IntoView {
    let rows = Row::ALL.into_iter().rev().map(|row| {
        view! {
            <div class="row" role="row">
                {Column::ALL
                    .into_iter()
                    .map(|column| view! { <Slot game cell=Cell { column, row } /> })
                    .collect_view()}
            </div>
        }
    });
    view! {
        <div class="stage">
            <div class="drops" role="group" aria-label="Drop a disc">
                <div class=game.draw(preview_class)></div>
                {Column::ALL.into_iter().map(|column| view! { <DropButton game column /> }).collect_view()}
            </div>
            <div
                class="board"
                role="table"
                aria-label="Board, top row first"
                data-testid="board"
                data-moves=game.draw(|scene| scene.game.to_string())
            >
                {rows.collect_view()}
            </div>
        </div>
    }
}

fn drop_disc(game: Handle, column: Column, click: &MouseEvent) {
    // Against the computer the second half of a double click finds it thinking, and is refused anyway.
    let is_repeat = browser::is_repeat_click(click);
    if !is_repeat || !game.peek(|session| session.takes_two_drops_running()) {
        game.send(Event::Drop(column));
    }
}

#[component]
fn DropButton(game: Handle, column: Column) -> impl IntoView {
    let verdict = move |scene: &Scene| scene.verdicts[column.index()];
    let class = game.draw(move |scene| {
        let prospect = match verdict(scene) {
            Some(four_engine::Verdict::WinsIn(_)) => "judged wins-it",
            Some(four_engine::Verdict::Draws) => "judged draws-it",
            Some(four_engine::Verdict::LosesIn(_)) => "judged loses-it",
            None => "",
        };
        format!("chute {prospect}{}", if scene.is_best_drop(column) { " best" } else { "" })
    });
    let verdict_id = format!("verdict-{column}");
    view! {
        <div class=class>
            <button
                type="button"
                class="drop"
                data-column=column.to_string()
                aria-label=format!("Drop in column {column}")
                aria-describedby=verdict_id.clone()
                disabled=game.draw(move |scene| !scene.takes(column))
                aria-disabled=game.draw(|scene| flag(scene.drops == Drops::Waiting))
                on:click=move |click| drop_disc(game, column, &click)
            >
                <span aria-hidden="true">"▼"</span>
            </button>
            <p class="verdict" id=verdict_id>
                <Text value=game
                    .draw(move |scene| {
                        verdict(scene)
                            .map(|verdict| verdict.to_string().replace("in ", "in\u{a0}"))
                            .unwrap_or_default()
                    }) />
            </p>
        </div>
    }
}

#[component]
fn Slot(game: Handle, cell: Cell) -> impl IntoView {
    view! {
        <div
            class=game.draw(move |scene| slot_class(scene, cell))
            role="cell"
            data-column=cell.column.to_string()
            on:click=move |click| drop_disc(game, cell.column, &click)
        >
            <div class="disc" role="img" aria-label=game.draw(move |scene| slot_name(scene, cell))></div>
        </div>
    }
}

/// Whose turn it is shows on this one element, as a class on the stage would restyle every slot.
fn preview_class(scene: &Scene) -> String {
    let is_blue = scene.is_blue(scene.game.position().side_to_move());
    join("preview", &[(is_blue, " blue"), (!is_blue, " yellow"), (scene.drops == Drops::Open, " ready")])
}

fn slot_class(scene: &Scene, cell: Cell) -> String {
    let is_blue = scene.game.position().at(cell).map(|side| scene.is_blue(side));
    let is_in_line = scene.winning_line.contains(cell);
    join(
        "slot",
        &[
            (is_blue == Some(true), " filled blue"),
            (is_blue == Some(false), " filled yellow"),
            (scene.fallen.contains(cell), " fallen"),
            (scene.last_move() == Some(cell), " last"),
            (is_in_line, " in-line"),
            (is_blue.is_some() && scene.winning_line.any() && !is_in_line, " faded"),
            (scene.advice.marks.contains(cell), " marked"),
            (scene.best_cell() == Some(cell), " best"),
        ],
    )
}

fn slot_name(scene: &Scene, cell: Cell) -> String {
    let content = match scene.game.position().at(cell) {
        Some(side) if scene.is_blue(side) => "blue",
        Some(_) => "yellow",
        None => "empty",
    };
    join(
        &format!("Column {}, row {}: {content}", cell.column, cell.row),
        &[
            (scene.last_move() == Some(cell), ", last move"),
            (scene.winning_line.contains(cell), ", in the winning line"),
            (scene.advice.marks.contains(cell), ", marked"),
            (scene.best_cell() == Some(cell), ", best move"),
        ],
    )
}

fn join(start: &str, parts: &[(bool, &str)]) -> String {
    parts.iter().filter(|part| part.0).fold(start.to_owned(), |text, part| text + part.1)
}
