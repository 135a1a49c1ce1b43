//! Lines and arrows, as SVG in which a square is ten units wide.

use four_engine::{Bitboard, Cell, Row};
use leptos::prelude::*;

use super::drawing::{Drawing, ends};

pub(super) fn strokes(drawing: &Drawing) -> impl IntoView + use<> {
    let [blue, yellow] = &drawing.lines;
    let paths = [
        ("blue", through(blue)),
        ("yellow", through(yellow)),
        ("cross", drawing.crosses.cells().map(cross).collect()),
        ("arrow", drawing.arrow.map(arrow).unwrap_or_default()),
        ("four", through(&drawing.fours)),
    ];
    let drawn = paths.into_iter().filter(|path| !path.1.is_empty());
    // Each stroke has a halo beneath it, since it crosses both light and dark areas.
    let layers = drawn.flat_map(|(kind, path)| [(format!("{kind} halo"), path.clone()), (kind.into(), path)]);
    view! {
        <svg class="strokes" viewBox="0 0 70 60" aria-hidden="true">
            {layers.map(|(class, path)| view! { <path class=class d=path /> }).collect_view()}
        </svg>
    }
}

fn centre(cell: Cell) -> (usize, usize) {
    (10 * cell.column.index() + 5, 10 * (Row::ALL.len() - cell.row.index()) - 5)
}

fn through(lines: &[Bitboard]) -> String {
    let segment = |ends: [Cell; 2]| {
        let [(x, y), (to_x, to_y)] = ends.map(centre);
        format!("M{x} {y} {to_x} {to_y}")
    };
    lines.iter().filter_map(|&line| ends(line)).map(segment).collect()
}

/// The path of an arrow from the top of the board to the rim of the square.
fn arrow(cell: Cell) -> String {
    let (x, y) = centre(cell);
    format!("M{x} 0V{}m-2-2 2 2 2-2", (y - 4).max(2))
}

fn cross(cell: Cell) -> String {
    let (x, y) = centre(cell);
    format!("M{} {}l4 4m0-4-4 4", x - 2, y - 2)
}
