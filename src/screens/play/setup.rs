//! What stands below the board before a game: the opponent's greeting, and who plays whom.

use leptos::prelude::*;

use super::machine::{Play, is_duel};
use super::picker::Candidate;
use super::welcome::{Welcome, is_newcomer};
use crate::components::card::Paragraph;
use crate::components::handle::{use_app, use_screen};
use crate::components::late::Late;
use crate::model::context::Context;
use crate::model::facts::game_result::Origin;

fn is_before_a_game(cx: &Context) -> bool {
    cx.profile.current_game().is_none_or(|game| game.origin == Origin::Own && game.is_untouched())
}

pub(super) fn is_between_games(cx: &Context) -> bool {
    is_before_a_game(cx) || cx.profile.current_game().is_some_and(|game| game.round.is_over())
}

/// For a player who has been here before.
fn is_first_game_of_the_day(cx: &Context) -> bool {
    let facts = &cx.profile.facts;
    facts.has_activity() && facts.games().next_back().is_none_or(|(_, game)| game.day < cx.clock.today())
}

#[component]
pub(super) fn GameSetup() -> impl IntoView {
    let (app, screen) = (use_app(), use_screen::<Play>());
    let greets = app.select(|cx| is_before_a_game(cx) && !is_duel(cx));
    let asks = app.select(|cx| is_before_a_game(cx) && !is_duel(cx) && is_newcomer(cx));
    let is_new_day = app.select(|cx| is_before_a_game(cx) && is_first_game_of_the_day(cx));
    let pairs = app.select(|cx| is_between_games(cx) && cx.preferences().two_players);
    let face = screen.select(|play, cx| Candidate::chosen(play, cx).face());
    let line = screen.select(|play, cx| Candidate::chosen(play, cx).line());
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
