//! The one list of opponents: an even match, the levels, a second player and a friend.

use leptos::prelude::*;

use super::machine::{Play, is_duel};
use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::face::Face;
use crate::components::friends::new_friend_game;
use crate::components::handle::use_screen;
use crate::components::icons;
use crate::components::modal::modal;
use crate::components::text::Text;
use crate::machine::action::ScreenAction;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::text::{paragraph, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PickerAction {
    Open,
    Close,
    /// `None` is a second player at this device.
    Pick(Option<Opponent>),
}

impl ScreenAction for PickerAction {
    type Machine = Play;

    fn update(self, play: &mut Play, state: &mut AppState) {
        play.is_picking = self == Self::Open;
        if let Self::Pick(opponent) = self {
            play.pick(opponent, state);
        }
    }
}

/// An entry of the list, other than the friend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Candidate(Option<Opponent>);

impl Candidate {
    pub(super) fn chosen(play: &Play, state: &AppState) -> Self {
        Self((!is_duel(state)).then(|| play.shown_opponent(state)))
    }

    pub(super) fn face(self) -> Face {
        self.0.map_or(Face::TWO_PLAYERS, Face::of)
    }

    fn name(self) -> String {
        self.0.map_or_else(|| t!("play-two-players"), |opponent| opponent.label())
    }

    /// What it says of itself.
    pub(super) fn line(self) -> String {
        self.0.map_or_else(|| t!("play-two-players-blurb"), |opponent| t!("level-blurb", level = opponent))
    }
}

#[component]
pub(super) fn Picker() -> impl IntoView {
    let screen = use_screen::<Play>();
    let is_open = screen.select(|play, _| play.is_picking);
    view! {
        <Buttons class="chips opponent" controls=screen.select(opener) />
        {modal("picker-title", is_open, || PickerAction::Close.into(), OpponentList)}
    }
}

#[component]
fn OpponentList() -> impl IntoView {
    let close =
        Control::new("close", String::new(), PickerAction::Close).icon(icons::CLOSE).name(t!("button-close"));
    view! {
        <div class="picker">
            <h2 id="picker-title">
                <Text text=t!("picker-title") />
            </h2>
            <Buttons class="list" controls=use_screen().select(entries) />
            <Buttons class="chips" controls=vec![close] />
        </div>
    }
}

/// It says so where the chosen opponent is not the one on the board.
pub(super) fn opener(play: &Play, state: &AppState) -> Vec<Control> {
    let chosen = Candidate::chosen(play, state);
    let on_the_board = state.profile.current_game().map(OpenGame::opponent);
    let next = chosen.0.zip(on_the_board).filter(|(next, now)| next != now).map(|_| t!("picker-next"));
    let name = paragraph(&[t!("picker-open", opponent = chosen.name()), next.clone().unwrap_or_default()]);
    let button = Control::new("opponent", chosen.name(), PickerAction::Open)
        .name(name)
        .detail(next)
        .face(chosen.face());
    vec![button.expanded(play.is_picking).ready_if(state.is_loaded)]
}

/// A star shows that a level has been beaten.
pub(super) fn entries(play: &Play, state: &AppState) -> Vec<Control> {
    let chosen = Candidate::chosen(play, state);
    let entry = |candidate @ Candidate(opponent)| {
        let level = opponent.and_then(Opponent::level);
        let is_beaten = level.is_some_and(|level| state.profile.facts.totals().has_beaten(level));
        let spoken = || paragraph(&[t!("level-beaten", level = candidate.name()), candidate.line()]);
        Control::new(opponent.map_or("pair", Opponent::name), candidate.name(), PickerAction::Pick(opponent))
            .detail(candidate.line())
            .face(candidate.face())
            .class_if("beaten", is_beaten)
            .name(is_beaten.then(spoken))
            .current_if(candidate == chosen)
    };
    let friend = new_friend_game().face(Face::FRIEND).detail(t!("friend-blurb"));
    Opponent::all().map(Some).chain([None]).map(Candidate).map(entry).chain([friend]).collect()
}
