//! The score between two people, with each name above its number.

use leptos::prelude::*;

use super::text::Text;
use crate::model::game::lineup::Colour;

/// One side of a score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Points {
    pub colour: Colour,
    pub name: String,
    pub wins: u32,
    /// A word on how the wins came about, which may be empty.
    pub note: String,
}

#[component]
pub(crate) fn Scoreboard(score: Memo<Vec<Points>>) -> impl IntoView {
    let side = |Points { colour, name, wins, note }| {
        view! {
            <li class=colour.name()>
                <bdi>
                    <Text text=name />
                </bdi>
                <span class="unseen">": "</span>
                <b>
                    <Text text=wins.to_string() />
                </b>
                <small>
                    <Text text=note />
                </small>
            </li>
        }
    };
    view! {
        <Show when=move || !score.read().is_empty()>
            <ul class="tally">{move || score.get().into_iter().map(side).collect_view()}</ul>
        </Show>
    }
}
