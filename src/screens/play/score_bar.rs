//! Who is playing, the wins, and the level or the two players' tally.

use leptos::prelude::*;

use super::machine::Play;
use crate::components::card::Paragraph;
use crate::components::fields::ChoiceList;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::text::Text;
use crate::model::context::Context;
use crate::model::game_rating::GameRating;
use crate::model::names;
use crate::model::opponent::Opponent;
use crate::model::preferences::Setting;
use crate::text::{key, t};

#[component]
pub(super) fn ScoreBar() -> impl IntoView {
    let app = use_app();
    let is_duel = app.select(is_duel);
    let screen = use_screen::<Play>();
    let strength = screen
        .select(|play, cx| play.shown_opponent(cx).level().map(|level| icons::STRENGTHS[level as usize]));
    let level = screen.select(|play, cx| play.shown_opponent(cx).name());
    let rating = screen.select(rating);
    view! {
        <Paragraph class="who" text=app.select(who) />
        <p class="wins" class:unseen=is_duel>
            <Text text=t!("play-wins") />
            <b data-testid="wins">
                <Text text=app.select_at_once(|cx| cx.profile.wins().to_string()) />
            </b>
        </p>
        <Show when=move || !is_duel.get()>
            <Show when=move || !rating.read().is_empty()>
                <p class="own-rating">
                    <Text text=t!("play-rating") />
                    <b data-testid="rating">
                        <Text text=rating />
                    </b>
                </p>
            </Show>
            <svg class="strength" viewBox="0 0 24 24" aria-hidden="true">
                <path class="scale" d=icons::STRENGTHS[5] />
                <path d=strength />
            </svg>
            <ChoiceList setting=Setting::Level label=key!("play-level") shown=level />
        </Show>
        <Paragraph class="tally" text=app.select(tally) />
    }
}

/// Whether two people play the game on the board, or before any game the first one.
fn is_duel(cx: &Context) -> bool {
    cx.profile.current_game().map_or(cx.preferences().two_players, |game| game.round.seats.two_players)
}

/// It shows while an even match is on the board or chosen.
fn rating(play: &Play, cx: &Context) -> String {
    let is_on_the_board = cx.profile.current_game().is_some_and(|game| game.rated.is_some());
    if is_on_the_board || play.shown_opponent(cx) == Opponent::EvenMatch {
        GameRating::of(&cx.profile.facts).current().to_string()
    } else {
        String::new()
    }
}

/// A game that does not count says so on a second line.
fn who(cx: &Context) -> String {
    let players = match cx.profile.current_game() {
        _ if is_duel(cx) => t!("play-two-players"),
        Some(game) if game.is_only_watched() && game.round.is_over() => return t!("origin-shared"),
        Some(game) if game.plays_yellow => t!("play-you-are-yellow"),
        _ => t!("play-you-are-blue"),
    };
    let origin = cx.profile.current_game().and_then(|game| names::origin(game.origin));
    origin.map_or(players.clone(), |origin| format!("{players}\n{origin}"))
}

fn tally(cx: &Context) -> String {
    let tally = cx.profile.facts.totals().two_players;
    if is_duel(cx) { t!("play-tally", blue = tally.wins, yellow = tally.losses) } else { String::new() }
}
