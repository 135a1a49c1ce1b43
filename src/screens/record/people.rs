//! The scores against other people: at this device, and by link.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::friends::friends_link;
use crate::components::handle::use_app;
use crate::model::context::Context;
use crate::model::friend::names::FriendTallies;
use crate::model::pair_scores::PairScore;
use crate::model::route::Route;
use crate::text::t;

#[component]
pub(super) fn People() -> impl IntoView {
    let app = use_app();
    let links = vec![friends_link(), Control::link("players", t!("players-title"), Route::Players)];
    view! {
        <Card title=t!("record-people")>
            <Paragraph text=app.select(pairs) />
            <Paragraph text=app.select(|cx| FriendTallies::of(&cx.profile.facts).lines().join("\n")) />
            <Paragraph class="caption" text=t!("record-people-help") />
            <Buttons class="chips" controls=links />
        </Card>
    }
}

/// A line for each pair.
pub(crate) fn pairs(cx: &Context) -> String {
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
    PairScore::all(&cx.profile).iter().chain(&cx.replies.other_pairs).map(line).collect::<Vec<_>>().join("\n")
}
