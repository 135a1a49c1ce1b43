//! Choosing the opponent, between games.

use four_engine::Level;
use leptos::prelude::*;

use crate::browser::Handle;
use crate::components::controls::{Buttons, Item, Paragraph, When, icons};
use crate::components::table::sender;
use crate::state::action::Action;
use crate::state::app::App;
use crate::state::names;
use crate::state::preferences::Setting;
use crate::text::{key, t};

pub(super) fn is_between_games(app: &App) -> bool {
    app.cx.profile.current_game().is_none_or(|game| game.round.is_over() || game.round.is_blank())
}

#[component]
pub(super) fn GameSetup(app: Handle) -> impl IntoView {
    view! {
        <When when=app.select(is_between_games)>
            <Buttons
                class="segments"
                label=t!("play-opponent")
                items=app.select(opponents)
                on_press=sender(app)
            />
            <Buttons class="levels" label=t!("play-strength") items=app.select(levels) on_press=sender(app) />
            <Paragraph class="caption blurb" text=app.select(blurb) />
        </When>
    }
}

fn opponents(app: &App) -> Vec<Item> {
    let choice = |label, is_duel: bool| {
        let item = Item::button(label, Action::Choose(Setting::TwoPlayers, is_duel.into()));
        item.toggled(app.cx.is_on(Setting::TwoPlayers) == is_duel)
            .class(if app.cx.is_on(Setting::TwoPlayers) == is_duel { "chosen" } else { "" })
            .ready_if(app.is_loaded)
    };
    vec![choice(key!("play-one-player"), false), choice(key!("play-two-players"), true)]
}

/// Rising bars show each level's strength, and a star that it has been beaten.
fn levels(app: &App) -> Vec<Item> {
    let item = |level: Level| {
        let (is_beaten, is_chosen) =
            (app.cx.profile.facts.totals().has_beaten(level), app.play.level(&app.cx) == level);
        let item =
            Item::new(level as u64, names::level(level), Action::Choose(Setting::Level, level as usize));
        let name = if is_beaten { t!("level-beaten", level = item.text) } else { String::new() };
        let class =
            format!("{}{}", if is_beaten { "beaten" } else { "" }, if is_chosen { " chosen" } else { "" });
        item.name(name)
            .class(&class)
            .icon(icons::STRENGTHS[level as usize])
            .toggled(is_chosen)
            .ready_if(app.is_loaded)
    };
    if app.cx.is_on(Setting::TwoPlayers) { Vec::new() } else { Level::ALL.map(item).into() }
}

fn blurb(app: &App) -> String {
    if app.cx.is_on(Setting::TwoPlayers) {
        t!("play-two-players-blurb")
    } else {
        t!("level-blurb", level = app.play.level(&app.cx))
    }
}
