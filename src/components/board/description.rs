//! The board's moves, rows and lines as text, for a screen reader in browse mode or on a touch screen.

use four_engine::Column;
use leptos::prelude::*;

use super::words;
use crate::components::card::Paragraph;
use crate::components::handle::use_app;
use crate::components::text::Text;
use crate::machine::board_view::BoardView;
use crate::text::t;

/// The button is out of sight until it has the focus. It is a toggle, because `aria-expanded` would take Orca out of
/// the browse mode that the text is read in. Without the role, Chromium would rebuild the group as it opens, and Orca
/// would lose its place.
#[component]
pub(super) fn Description() -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <div class="description" role="group" class:open=is_open>
            <div class="chips">
                <button
                    type="button"
                    aria-pressed=move || is_open.get().to_string()
                    on:click=move |_| is_open.update(|is_open| *is_open ^= true)
                >
                    <Text text=t!("describe-open") />
                </button>
            </div>
            <Show when=move || is_open.get()>
                <div class="card">
                    {part(t!("describe-moves"), |view| vec![words::last_moves(view)])}
                    {part(t!("describe-board"), |view| vec![words::position(&view.board), words::marks(&view.board)])}
                    {part(t!("describe-rows"), |view| words::rows(&view.board))}
                    {part(t!("describe-lines"), |view| Column::ALL.map(|column| words::lines_through(&view.board, column)).into())}
                </div>
            </Show>
        </div>
    }
}

/// A paragraph keeps its element while its words change, so that a reader's cursor keeps its place.
fn part(title: String, paragraphs: fn(&BoardView) -> Vec<String>) -> impl IntoView {
    let paragraphs = use_app().select_board(paragraphs);
    view! {
        <h2>{title}</h2>
        <For each=move || 0..paragraphs.read().len() key=|&index| index let:index>
            <Paragraph text=move || paragraphs.read().get(index).cloned().unwrap_or_default() />
        </For>
    }
}
