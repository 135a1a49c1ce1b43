//! One square of the board.

use four_engine::Cell;
use leptos::prelude::*;

use crate::machine::board::{BoardModel, Ghost, Tap};
use crate::model::game::lineup::Colour;

/// All that decides how a square looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SlotLook {
    cell: Cell,
    disc: Option<Colour>,
    ghost: Option<Ghost>,
    /// The colour of a disc that waits here for a second tap.
    held: Option<Colour>,
    has_fallen: bool,
    is_last: bool,
    is_in_line: bool,
    is_faded: bool,
    is_marked: bool,
    is_starred: bool,
    /// For each colour, `Some` if the square is its threat, and `Some(true)` if the row also favours that colour.
    threats: [Option<bool>; 2],
}

impl SlotLook {
    pub(super) fn of(board: &BoardModel, cell: Cell) -> Self {
        let (disc, is_in_line) = (board.disc(cell), board.winning_line.contains(cell));
        let held = (board.held == Some(cell)).then_some(board.mover);
        Self {
            cell,
            disc,
            ghost: board
                .markup
                .ghosts
                .iter()
                .find(|ghost| ghost.cell == cell && disc.or(held).is_none())
                .copied(),
            held,
            has_fallen: board.fallen.contains(cell),
            is_last: board.last == Some(cell),
            is_in_line,
            is_faded: disc.is_some() && board.winning_line.any() && !is_in_line,
            is_marked: board.markup.marks.contains(cell),
            is_starred: board.markup.star == Some(cell) && held.is_none(),
            threats: board
                .threats
                .map(|threats| threats.squares.contains(cell).then(|| threats.on_own_rows.contains(cell))),
        }
    }
}

#[component]
pub(super) fn Slot(look: SlotLook, on_tap: Option<Callback<Tap>>) -> impl IntoView {
    let SlotLook { cell, disc, ghost, held, threats: [blue_threat, yellow_threat], .. } = look;
    let colour = disc.or(held).or(ghost.map(|ghost| ghost.colour));
    let tap = move |_| {
        if let Some(on_tap) = on_tap {
            on_tap.run(Tap { column: cell.column, row: Some(cell.row) });
        }
    };
    view! {
        <div
            class="slot"
            class:blue=colour == Some(Colour::Blue)
            class:yellow=colour == Some(Colour::Yellow)
            class:filled=disc.is_some()
            class:ghost=ghost.is_some()
            class:held=held.is_some()
            class:fallen=look.has_fallen
            class:last=look.is_last
            class:in-line=look.is_in_line
            class:faded=look.is_faded
            class:marked=look.is_marked
            class:best=look.is_starred
            class:blue-threat=blue_threat.is_some()
            class:yellow-threat=yellow_threat.is_some()
            class:blue-favoured=blue_threat == Some(true)
            class:yellow-favoured=yellow_threat == Some(true)
            data-column=on_tap.map(|_| cell.column.to_string())
            on:click=tap
        >
            <div class="disc" data-number=ghost.map(|ghost| ghost.number.to_string())></div>
        </div>
    }
}
