//! What stands below the board before a game: the opponent's greeting, and who plays whom.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::{Play, is_before_a_game, is_between_games, is_duel, is_newcomer};
use super::pairing_view::{PairingSetup, PairingView};
use super::picker::{blurb_of, chosen_opponent, face_of};
use super::welcome::{Welcome, WelcomeView};
use crate::components::card::Paragraph;
use crate::components::face::Face;
use crate::components::handle::ScreenHandle;
use crate::machine::state::AppState;

/// Whether a returning player has yet to finish a game today.
fn is_first_game_of_the_day(state: &AppState) -> bool {
    let facts = &state.profile.facts;
    facts.has_activity() && facts.games().next_back().is_none_or(|(_, game)| game.day < state.clock.today())
}

/// A part that is `None` is not shown.
#[derive(Clone, PartialEq)]
pub(super) struct GameSetupView {
    greeting: Option<(Face, String)>,
    /// Whether a small screen hides the greeting, to make room for the newcomer's question or for Today.
    makes_way: bool,
    welcome: Option<WelcomeView>,
    pairing: Option<PairingView>,
}

impl GameSetupView {
    pub(super) fn of(play: &Play, state: &AppState) -> Self {
        let (greets, opponent) = (is_before_a_game(state) && !is_duel(state), chosen_opponent(play, state));
        let asks = greets && is_newcomer(state);
        Self {
            greeting: greets.then(|| (face_of(opponent), blurb_of(opponent))),
            makes_way: asks || (greets && is_first_game_of_the_day(state)),
            welcome: asks.then(|| WelcomeView::of(state)),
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
        <Show when=move || pairs.get()>
            <PairingSetup pairing=setup.part(|view| view.pairing.clone().unwrap_or_default()) />
        </Show>
    }
}
