//! The scores against other people: at this device, and by link.

use leptos::prelude::*;

use super::machine::RecordPage;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::friend_links::friends_link;
use crate::components::handle::use_app;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::people::pair_scores::PairScore;
use crate::text::t;

#[component]
pub(super) fn People(pairs: Memo<String>, friends: Memo<String>) -> impl IntoView {
    let links = vec![friends_link(), Control::link("players", t!("players-title"), Route::Players)];
    view! {
        <Card title=t!("record-people")>
            <Paragraph text=pairs />
            <Paragraph text=friends />
            <Paragraph class="caption" text=t!("record-people-help") />
            <Buttons class="chips" controls=use_app().fixed_controls(links) />
        </Card>
    }
}

/// The score of each pair of players, one pair to a line.
pub(crate) fn pairs(page: &RecordPage, state: &AppState) -> String {
    let line = |PairScore { names: [first, second], tally, helped, .. }: &PairScore| {
        let score = t!(
            "record-duels",
            first = first,
            wins = tally.wins,
            second = second,
            losses = tally.losses,
            draws = tally.draws
        );
        if *helped == 0 { score } else { format!("{score} · {}", t!("record-helped", count = helped)) }
    };
    PairScore::all(&state.profile)
        .iter()
        .chain(&page.replies.other_pairs)
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
