//! The scores against other people: at this device, and by link.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::friends::friends_link;
use crate::components::handle::use_app;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::people::friend::names::FriendTallies;
use crate::model::people::pair_scores::PairScore;
use crate::text::t;

#[component]
pub(super) fn People() -> impl IntoView {
    let app = use_app();
    let links = vec![friends_link(), Control::link("players", t!("players-title"), Route::Players)];
    view! {
        <Card title=t!("record-people")>
            <Paragraph text=app.select(pairs) />
            <Paragraph text=app.select(|state| FriendTallies::of(&state.profile.facts).lines().join("\n")) />
            <Paragraph class="caption" text=t!("record-people-help") />
            <Buttons class="chips" controls=links />
        </Card>
    }
}

/// A line for each pair.
pub(crate) fn pairs(state: &AppState) -> String {
    let line = |PairScore { names: [first, second], tally, .. }: &PairScore| {
        t!(
            "record-duels",
            first = first,
            wins = tally.wins,
            second = second,
            losses = tally.losses,
            draws = tally.draws
        )
    };
    PairScore::all(&state.profile)
        .iter()
        .chain(&state.replies.other_pairs)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
