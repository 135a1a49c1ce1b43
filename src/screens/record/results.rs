//! The table of results against each opponent, and the streaks.

use leptos::prelude::*;

use super::machine::RecordAction;
use crate::components::card::{Card, Paragraph};
use crate::components::handle::ScreenHandle;
use crate::components::text::Text;
use crate::machine::state::AppState;
use crate::model::game::opponent::Opponent;
use crate::model::game::tally::Tally;
use crate::platform::formats::format_number;
use crate::text::t;

#[derive(Clone, PartialEq)]
pub(super) struct ResultsView {
    /// The results against each opponent, in the order of [`Opponent::all`].
    tallies: Vec<Tally>,
    streaks: String,
}

impl ResultsView {
    pub(super) fn of(state: &AppState) -> Self {
        let totals = state.profile.facts.totals();
        Self {
            tallies: Opponent::all().map(|opponent| totals.against(opponent)).collect(),
            streaks: streaks(state),
        }
    }

    pub(super) fn has_any(&self) -> bool {
        self.tallies.iter().any(|&tally| tally != Tally::default())
    }
}

#[component]
pub(super) fn Results(results: ScreenHandle<ResultsView, RecordAction>) -> impl IntoView {
    let row = move |(index, opponent): (usize, Opponent)| {
        view! { <OpponentRow opponent tally=results.select(move |view| view.tallies[index]) /> }
    };
    let headings =
        [t!("play-level"), t!("play-wins"), t!("record-unaided"), t!("record-draws"), t!("record-losses")];
    view! {
        <Card title=t!("record-results")>
            // Large text makes the table wider than a phone, so it can be scrolled, by keyboard too.
            <div class="scrolls" tabindex="0" role="group" aria-label=t!("record-results")>
                <table>
                    <thead>
                        <tr>
                            {headings.into_iter().map(|text| view! { <th scope="col">{text}</th> }).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{Opponent::all().enumerate().map(row).collect_view()}</tbody>
                </table>
            </div>
            <Paragraph class="caption" text=t!("record-unaided-means") />
            <Paragraph text=results.select(|view| view.streaks.clone()) />
        </Card>
    }
}

#[component]
fn OpponentRow(opponent: Opponent, tally: Memo<Tally>) -> impl IntoView {
    let cell = move |count: fn(Tally) -> u32| {
        view! {
            <td>
                <Text text=move || format_number(count(tally.get())) />
            </td>
        }
    };
    view! {
        <tr hidden=move || tally.get() == Tally::default()>
            <th scope="row">{opponent.label()}</th>
            {cell(|tally| tally.wins)}
            {cell(|tally| tally.unaided)}
            {cell(|tally| tally.draws)}
            {cell(|tally| tally.losses)}
        </tr>
    }
}

fn streaks(state: &AppState) -> String {
    let totals = state.profile.facts.totals();
    t!("record-streaks", current = format_number(totals.streak), best = format_number(totals.best_streak))
}
