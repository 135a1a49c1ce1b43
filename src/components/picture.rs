//! A board, small enough to stand in a list.

use four_engine::{Bitboard, Row};
use leptos::prelude::*;

/// The discs are given by colour. Yellow's are drawn square, so that the sides differ in shape too.
pub(super) fn picture([blue, yellow]: [Bitboard; 2]) -> impl IntoView {
    view! {
        <svg class="picture" viewBox="-.8 -.8 7.6 6.6" aria-hidden="true">
            <path d=dots(Bitboard::FULL - blue - yellow) />
            <path class="blue" d=dots(blue) />
            <path class="yellow" d=dots(yellow) />
        </svg>
    }
}

/// A path with a zero-length stroke in each cell, which its line cap turns into a dot.
fn dots(cells: Bitboard) -> String {
    cells
        .cells()
        .map(|cell| format!("M{} {}h0", cell.column.index(), Row::ALL.len() - 1 - cell.row.index()))
        .collect()
}
