//! Who is playing, the wins, and the level or the two players' tally.

use leptos::prelude::*;

use crate::browser::Handle;
use crate::components::controls::{Paragraph, When, html, icons};
use crate::components::settings::Choice;
use crate::state::app::App;
use crate::state::names;
use crate::state::preferences::Setting;
use crate::text::{escape, key, t};

#[component]
pub(super) fn ScoreBar(app: Handle) -> impl IntoView {
    view! {
        <Paragraph class="who" text=app.select(who) />
        <p class=app.select(|app| if is_duel(app) { "wins unseen" } else { "wins" }.to_owned())>
            <span inner_html=escape(&t!("play-wins"))></span>
            <b data-testid="wins" inner_html=html(app.select(|app| app.cx.profile.wins().to_string()))></b>
        </p>
        <When when=app.select(|app| !is_duel(app))>
            <svg class="strength" viewBox="0 0 24 24" aria-hidden="true">
                <path class="scale" d=icons::STRENGTHS[5] />
                <path d=app.select(|app| icons::STRENGTHS[app.play.level(&app.cx) as usize].to_owned()) />
            </svg>
            <Choice app setting=Setting::Level label=key!("play-level") />
        </When>
        <Paragraph class="tally" text=app.select(tally) />
    }
}

/// Whether two people play the game on the board, or before any game the first one.
pub(super) fn is_duel(app: &App) -> bool {
    app.cx
        .profile
        .current_game()
        .map_or(app.cx.is_on(Setting::TwoPlayers), |game| game.round.seats.two_players)
}

/// A game that does not count says so on a second line.
fn who(app: &App) -> String {
    let players = if is_duel(app) { t!("play-two-players") } else { t!("play-you-are-blue") };
    let origin = app.cx.profile.current_game().and_then(|game| names::origin(game.origin));
    origin.map_or(players.clone(), |origin| format!("{players}\n{origin}"))
}

fn tally(app: &App) -> String {
    let tally = app.cx.profile.facts.totals().two_players;
    if is_duel(app) { t!("play-tally", blue = tally.wins, yellow = tally.losses) } else { String::new() }
}
