//! The levels' faces, with a star for each that has been beaten, and the win count.

use four_engine::Level;
use leptos::prelude::*;

use crate::components::face::Face;
use crate::components::handle::use_app;
use crate::components::text::Text;
use crate::machine::state::AppState;
use crate::text::{names, t};

#[component]
pub(super) fn Stars() -> impl IntoView {
    let app = use_app();
    let wins = app.select(|state| state.profile.wins());
    let level = move |level: Level| {
        let is_beaten = app.select(move |state| state.profile.facts.totals().has_beaten(level));
        let name = move || {
            if is_beaten.get() {
                t!("level-beaten", level = names::level(level))
            } else {
                names::level(level)
            }
        };
        view! {
            <li class:earned=is_beaten>
                {Face::of(level.into()).picture()}
                <small aria-hidden="true">{names::level(level)}</small>
                <b class="unseen">
                    <Text text=name />
                </b>
            </li>
        }
    };
    view! {
        <ul class="stars">{Level::ALL.map(level)}</ul>
        <p class="summary">
            <Text text=app.select(stars) />
            <span>
                <b data-testid="wins">
                    <Text text=move || wins.get().to_string() />
                </b>
                " "
                <Text text=move || t!("record-wins", wins = wins.get()) />
            </span>
        </p>
    }
}

fn stars(state: &AppState) -> String {
    let beaten = Level::ALL.into_iter().filter(|&level| state.profile.facts.totals().has_beaten(level));
    t!("record-stars", count = beaten.count(), total = Level::ALL.len())
}
