//! The one line that greets a returning player: their streak, and the way into the day's practice.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::Play;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::handle::ScreenHandle;
use crate::machine::action::Action;
use crate::machine::state::AppState;
use crate::machine::today;
use crate::text::t;

#[derive(Clone, Default, PartialEq)]
pub(super) struct TodayView {
    /// The streak, after a word that the day is done if it is.
    pub standing: String,
    pub button: Vec<Control<PlayAction>>,
}

/// Today stays until the player drops a disc, and is back when they next come to Play.
pub(super) fn is_shown(play: &Play, state: &AppState) -> bool {
    let last_move = state.profile.current_game().and_then(|game| game.day);
    let is_new_day = last_move.is_some_and(|day| day < state.clock.today());
    is_new_day || (!play.has_begun && state.profile.facts.has_activity())
}

impl TodayView {
    pub(super) fn of(play: &Play, state: &AppState) -> Option<Self> {
        is_shown(play, state).then(|| {
            let streak = t!("today-streak", days = today::streak(state).current);
            let Some(task) = today::next_task(state) else {
                return Self { standing: format!("{streak} · {}", t!("today-done")), button: Vec::new() };
            };
            let button = Control::new("today", t!("today-title"), Action::Today).detail(today::title(task));
            Self { standing: streak, button: vec![button.class("lit")] }
        })
    }
}

#[component]
pub(super) fn Today(today: ScreenHandle<TodayView, PlayAction>) -> impl IntoView {
    view! {
        <div class="today">
            <Paragraph text=today.select(|view| view.standing.clone()) />
            <Buttons class="chips" controls=today.controls(|view| &view.button) />
        </div>
    }
}
