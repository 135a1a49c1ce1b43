//! The levels' faces, with a star for each that has been beaten, and the win count.

use four_engine::Level;
use leptos::prelude::*;

use crate::components::face::Face;
use crate::components::handle::{use_app, view_memo};
use crate::components::text::Text;
use crate::text::{names, t};

#[component]
pub(super) fn Stars(beaten: Memo<[bool; 6]>) -> impl IntoView {
    let app = use_app();
    let wins = view_memo(move || app.wins.get());
    let stars = move || {
        let count = beaten.get().into_iter().filter(|&is_beaten| is_beaten).count();
        t!("record-stars", count = count, total = Level::ALL.len())
    };
    let level = move |level: Level| {
        let is_beaten = Memo::new(move |_| beaten.get()[level as usize]);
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
            <Text text=stars />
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
