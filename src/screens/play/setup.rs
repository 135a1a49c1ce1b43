//! What stands below the board before a game: the opponent's greeting, and who plays whom.

use leptos::prelude::*;

use super::machine::{Play, is_duel};
use super::picker::Candidate;
use super::welcome::{Welcome, is_newcomer};
use crate::components::card::Paragraph;
use crate::components::handle::{use_app, use_screen};
use crate::components::late::Late;
use crate::machine::state::AppState;
use crate::model::game::origin::Origin;

fn is_before_a_game(state: &AppState) -> bool {
    state.profile.current_game().is_none_or(|game| game.origin == Origin::Own && game.is_untouched())
}

pub(super) fn is_between_games(state: &AppState) -> bool {
    is_before_a_game(state) || state.profile.current_game().is_some_and(|game| game.round.is_over())
}

/// For a player who has been here before.
fn is_first_game_of_the_day(state: &AppState) -> bool {
    let facts = &state.profile.facts;
    facts.has_activity() && facts.games().next_back().is_none_or(|(_, game)| game.day < state.clock.today())
}

#[component]
pub(super) fn GameSetup() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Play>());
    let greets = app.select(|state| is_before_a_game(state) && !is_duel(state));
    let asks = app.select(|state| is_before_a_game(state) && !is_duel(state) && is_newcomer(state));
    let is_new_day = app.select(|state| is_before_a_game(state) && is_first_game_of_the_day(state));
    let pairs = app.select(|state| is_between_games(state) && state.preferences().two_players);
    let face = screen.select(|play, state| Candidate::chosen(play, state).face());
    let line = screen.select(|play, state| Candidate::chosen(play, state).line());
    view! {
        {move || {
            greets.get().then(|| view! {
                <div class="greeting" class:makes-way=move || asks.get() || is_new_day.get()>
                    {move || face.get().picture()}
                    <Paragraph text=line />
                </div>
            })
        }}
        {move || asks.get().then(Welcome)}
        {move || pairs.get().then(|| view! { <Late part=|views| views.pairing /> })}
    }
}
