//! The board: a model goes in, and taps come out. Without a callback it is a diagram.

mod drops;
mod slot;

use four_engine::{Cell, Column, Row};
use leptos::prelude::*;

use self::drops::DropButtons;
use self::slot::Slot;
use crate::components::boxed::Boxed;
use crate::state::board::{Board as Model, Tap};
use crate::text::t;

#[component]
pub(super) fn Board(
    model: Memo<Model>,
    #[prop(optional)] on_tap: Option<Callback<Tap>>,
    /// What a diagram shows, in words.
    #[prop(optional)]
    caption: Option<Memo<String>>,
) -> impl IntoView {
    let takes_drops = on_tap.is_some();
    let rows = Row::ALL.into_iter().rev().map(|row| {
        let class = derived(model, move |model| {
            format!("row {}", if model.markup.shows_rows { model.row_owner(row).name() } else { "" })
        });
        let slots = Column::ALL
            .into_iter()
            .map(|column| view! { <Slot model cell=Cell { column, row } on_tap /> }.boxed());
        view! { <div class=class role=takes_drops.then_some("row")>{slots.collect_view()}</div> }.boxed()
    });
    let above = match on_tap {
        Some(on_tap) => view! { <DropButtons model on_tap /> }.boxed(),
        None => {
            view! { <div class="numbers" aria-hidden="true" inner_html="<i></i>".repeat(7)></div> }.boxed()
        }
    };
    view! {
        <div class="stage">
            {above}
            <div
                class="board"
                role=if takes_drops { "table" } else { "img" }
                aria-label=caption.unwrap_or_else(|| derived(model, |_| t!("board-label")))
                data-testid=takes_drops.then_some("board")
                data-moves=derived(model, |model| model.moves.clone())
            >
                {rows.collect_view()}
            </div>
        </div>
    }
    .boxed()
}

fn derived(model: Memo<Model>, read: impl Fn(&Model) -> String + Send + Sync + 'static) -> Memo<String> {
    let read: Box<dyn Fn(&Model) -> String + Send + Sync> = Box::new(read);
    derived_boxed(model, read)
}

/// Boxing leaves one copy of the memo's code.
fn derived_boxed(model: Memo<Model>, read: Box<dyn Fn(&Model) -> String + Send + Sync>) -> Memo<String> {
    Memo::new(move |_| model.with(&read))
}

/// Class names, each with whether it applies.
fn classes(names: &[(&str, bool)]) -> String {
    names.iter().filter(|name| name.1).map(|name| name.0).collect::<Vec<_>>().join(" ")
}
