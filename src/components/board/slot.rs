//! One square of the board.

use four_engine::Cell;
use leptos::prelude::*;

use super::classes;
use crate::state::board::{Board, Ghost, Tap};
use crate::state::cast::Colour;
use crate::text::t;

/// All that decides how a square looks and reads, so that only the squares that change are drawn again.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    disc: Option<Colour>,
    ghost: Option<Ghost>,
    has_fallen: bool,
    is_last: bool,
    is_in_line: bool,
    is_faded: bool,
    is_marked: bool,
    is_starred: bool,
    /// By colour: whether it is that side's threat, and if so whether it is on one of its rows.
    threats: [Option<bool>; 2],
}

impl Look {
    fn of(board: &Board, cell: Cell) -> Self {
        let (disc, is_in_line) = (board.disc(cell), board.winning_line.contains(cell));
        Self {
            disc,
            ghost: board.markup.ghosts.iter().find(|ghost| ghost.cell == cell && disc.is_none()).copied(),
            has_fallen: board.fallen.contains(cell),
            is_last: board.last == Some(cell),
            is_in_line,
            is_faded: disc.is_some() && board.winning_line.any() && !is_in_line,
            is_marked: board.markup.marks.contains(cell),
            is_starred: board.markup.star == Some(cell),
            threats: board
                .threats
                .map(|threats| threats.squares.contains(cell).then(|| threats.on_own_rows.contains(cell))),
        }
    }

    fn class(self) -> String {
        let colour = self.disc.or(self.ghost.map(|ghost| ghost.colour));
        classes(&[
            ("slot", true),
            (colour.map_or("", Colour::name), colour.is_some()),
            ("filled", self.disc.is_some()),
            ("ghost", self.ghost.is_some()),
            ("fallen", self.has_fallen),
            ("last", self.is_last),
            ("in-line", self.is_in_line),
            ("faded", self.is_faded),
            ("marked", self.is_marked),
            ("best", self.is_starred),
            ("blue-threat", self.threats[0].is_some()),
            ("yellow-threat", self.threats[1].is_some()),
            ("blue-favoured", self.threats[0] == Some(true)),
            ("yellow-favoured", self.threats[1] == Some(true)),
        ])
    }

    fn name(self, cell: Cell) -> String {
        let content = self.disc.map_or("empty", Colour::name);
        let notes = [
            self.is_last.then(|| t!("slot-last")),
            self.is_in_line.then(|| t!("slot-in-line")),
            self.is_marked.then(|| t!("slot-marked")),
            self.is_starred.then(|| t!("slot-best")),
            self.ghost.map(|ghost| t!("slot-ghost", number = ghost.number, colour = ghost.colour.name())),
        ];
        let notes: Vec<String> = notes.into_iter().flatten().collect();
        let slot = t!("slot", column = cell.column, row = cell.row, content = content);
        notes.iter().fold(slot, |slot, note| t!("slot-with-note", slot = slot, note = note))
    }
}

#[component]
pub(super) fn Slot(model: Memo<Board>, cell: Cell, on_tap: Option<Callback<Tap>>) -> impl IntoView {
    let look = Memo::new(move |_| model.with(|board| Look::of(board, cell)));
    let takes_drops = on_tap.is_some();
    let tap = Tap { column: cell.column, row: Some(cell.row) };
    view! {
        <div
            class=move || look.get().class()
            role=takes_drops.then_some("cell")
            data-column=takes_drops.then(|| cell.column.to_string())
            on:click=move |_| on_tap.into_iter().for_each(|on_tap| on_tap.run(tap))
        >
            <div
                class="disc"
                role=takes_drops.then_some("img")
                aria-label=move || takes_drops.then(|| look.get().name(cell))
                data-number=move || look.get().ghost.map(|ghost| ghost.number.to_string())
            ></div>
        </div>
    }
}
