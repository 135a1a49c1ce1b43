//! Choosing the opponent, between games.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::friends::new_friend_game;
use crate::components::handle::use_app;
use crate::components::icons;
use crate::components::late::Late;
use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::facts::game_result::Origin;
use crate::model::names;
use crate::model::open_game::OpenGame;
use crate::model::opponent::Opponent;
use crate::model::preferences::Choice;
use crate::text::{key, t};

pub(super) fn is_between_games(cx: &Context) -> bool {
    cx.profile
        .current_game()
        .is_none_or(|game| game.round.is_over() || (game.origin == Origin::Own && game.is_untouched()))
}

/// That of the next game in which the player moves.
fn next_opponent(cx: &Context) -> Opponent {
    let waiting = cx.profile.current_game().filter(|game| !game.round.is_over());
    waiting.map_or(cx.preferences().opponent, OpenGame::opponent)
}

#[component]
pub(super) fn GameSetup() -> impl IntoView {
    let app = use_app();
    let is_shown = app.select(is_between_games);
    let is_duel = app.select(|cx| cx.preferences().two_players);
    view! {
        <Show when=move || is_shown.get()>
            <Buttons class="segments" label=t!("play-opponent") controls=app.select(opponents) />
            <Buttons class="levels" label=t!("play-strength") controls=app.select(levels) />
            <Paragraph class="caption blurb" text=app.select(blurb) />
            <Show when=move || is_duel.get()>
                <Late part=|views| views.pairing />
            </Show>
        </Show>
    }
}

/// Until the page is alive it cannot be pressed, and a class alone marks the chosen one.
fn chosen_if(is_chosen: bool, control: Control, cx: &Context) -> Control {
    control.toggled(is_chosen).class_if("chosen", is_chosen).ready_if(cx.is_loaded)
}

fn opponents(cx: &Context) -> Vec<Control> {
    let choice = |label, is_duel| {
        let button = Control::button(label, Action::Choose(Choice::TwoPlayers(is_duel)));
        chosen_if(cx.preferences().two_players == is_duel, button, cx)
    };
    vec![choice(key!("play-one-player"), false), choice(key!("play-two-players"), true), new_friend_game()]
}

/// Rising bars show each level's strength, and a star that it has been beaten.
fn levels(cx: &Context) -> Vec<Control> {
    let chosen = next_opponent(cx);
    let choice = |opponent: Opponent| {
        let (choice, level) = (Choice::Opponent(opponent), opponent.level());
        let is_beaten = level.is_some_and(|level| cx.profile.facts.totals().has_beaten(level));
        let button = Control::new(opponent.name(), names::choice(choice), Action::Choose(choice))
            .name(is_beaten.then(|| t!("level-beaten", level = names::choice(choice))))
            .class_if("beaten", is_beaten);
        let icon = level.map(|level| icons::STRENGTHS[level as usize]);
        chosen_if(chosen == opponent, Control { icon, ..button }, cx)
    };
    if cx.preferences().two_players { Vec::new() } else { Opponent::all().map(choice).collect() }
}

fn blurb(cx: &Context) -> String {
    if cx.preferences().two_players {
        t!("play-two-players-blurb")
    } else {
        t!("level-blurb", level = next_opponent(cx))
    }
}
