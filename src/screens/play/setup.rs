//! What stands below the board before a game: the opponent's greeting, and who plays whom.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::{Play, is_before_a_game, is_between_games, is_duel, is_newcomer};
use super::pairing_view::{PairingSetup, PairingView};
use super::picker::{blurb_of, chosen_opponent, face_of};
use super::today;
use super::welcome::{Welcome, WelcomeView};
use crate::components::card::Paragraph;
use crate::components::face::Face;
use crate::components::handle::ScreenHandle;
use crate::machine::state::AppState;
use crate::text::t;

/// A part that is `None` is not shown.
#[derive(Clone, PartialEq)]
pub(super) struct GameSetupView {
    greeting: Option<(Face, String)>,
    /// Whether a small screen hides the greeting, to make room for the newcomer's question or for Today.
    makes_way: bool,
    welcome: Option<WelcomeView>,
    /// The rules in a sentence, for a newcomer.
    first_steps: String,
    pairing: Option<PairingView>,
}

impl GameSetupView {
    pub(super) fn of(play: &Play, state: &AppState) -> Self {
        let (greets, opponent) = (is_before_a_game(state) && !is_duel(state), chosen_opponent(play, state));
        let asks = greets && is_newcomer(state) && !today::is_shown(play, state);
        Self {
            greeting: greets.then(|| (face_of(opponent), blurb_of(opponent))),
            makes_way: asks || (greets && today::is_shown(play, state)),
            welcome: asks.then(|| WelcomeView::of(state)),
            first_steps: if asks { t!("moves-none") } else { String::new() },
            pairing: (is_between_games(state) && state.preferences().two_players)
                .then(|| PairingView::of(play, state)),
        }
    }
}

#[component]
pub(super) fn GameSetup(setup: ScreenHandle<GameSetupView, PlayAction>) -> impl IntoView {
    let (greeting, makes_way) =
        (setup.select(|view| view.greeting.clone()), setup.select(|view| view.makes_way));
    let (asks, pairs) =
        (setup.select(|view| view.welcome.is_some()), setup.select(|view| view.pairing.is_some()));
    let greet = move |(face, line): (Face, String)| {
        view! {
            <div class="greeting" class:makes-way=makes_way>
                {face.picture()}
                <Paragraph text=line />
            </div>
        }
    };
    view! {
        {move || greeting.get().map(greet)}
        <Show when=move || asks.get()>
            <Welcome welcome=setup.part(|view| view.welcome.clone().unwrap_or_default()) />
        </Show>
        <Paragraph class="caption first-steps" text=setup.select(|view| view.first_steps.clone()) />
        <Show when=move || pairs.get()>
            <PairingSetup pairing=setup.part(|view| view.pairing.clone().unwrap_or_default()) />
        </Show>
    }
}
