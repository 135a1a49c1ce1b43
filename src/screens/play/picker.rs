//! The one list of opponents: an even match, the levels, a second player and a friend.

use leptos::prelude::*;

use super::action::PlayAction;
use super::machine::{Play, is_duel};
use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::face::Face;
use crate::components::friend_links::new_friend_game;
use crate::components::handle::ScreenHandle;
use crate::components::icons;
use crate::components::modal::modal;
use crate::components::text::Text;
use crate::machine::route::Sheet;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::text::{paragraph, t};

/// The opponent that the button shows. Here and below, `None` is a second player at this device.
pub(super) fn chosen_opponent(play: &Play, state: &AppState) -> Option<Opponent> {
    (!is_duel(state)).then(|| play.shown_opponent(state))
}

fn is_picking(state: &AppState) -> bool {
    state.sheet == Some(Sheet::Opponents)
}

pub(super) fn face_of(opponent: Option<Opponent>) -> Face {
    opponent.map_or(Face::TWO_PLAYERS, Face::of)
}

fn name_of(opponent: Option<Opponent>) -> String {
    opponent.map_or_else(|| t!("play-two-players"), Opponent::label)
}

/// The line in which an opponent describes itself.
pub(super) fn blurb_of(opponent: Option<Opponent>) -> String {
    opponent.map_or_else(|| t!("play-two-players-blurb"), |opponent| t!("level-blurb", level = opponent))
}

#[derive(Clone, PartialEq)]
pub(super) struct PickerView {
    opener: Vec<Control<PlayAction>>,
    /// The entries of the list, or none while it is closed.
    entries: Vec<Control<PlayAction>>,
}

impl PickerView {
    pub(super) fn of(play: &Play, state: &AppState) -> Self {
        Self {
            opener: opener(play, state),
            entries: if is_picking(state) { entries(play, state) } else { Vec::new() },
        }
    }
}

#[component]
pub(super) fn Picker(picker: ScreenHandle<PickerView, PlayAction>) -> impl IntoView {
    let is_open = picker.select(|view| !view.entries.is_empty());
    let close = move || picker.send(PlayAction::ClosePicker);
    view! {
        <Buttons class="chips opponent" controls=picker.controls(|view| &view.opener) />
        {modal("picker-title", is_open, close, move || view! { <OpponentList picker /> })}
    }
}

#[component]
fn OpponentList(picker: ScreenHandle<PickerView, PlayAction>) -> impl IntoView {
    let close = Control::new("close", String::new(), PlayAction::ClosePicker)
        .icon(icons::CLOSE)
        .name(t!("button-close"));
    view! {
        <div class="picker">
            <h2 id="picker-title">
                <Text text=t!("picker-title") />
            </h2>
            <Buttons class="list" controls=picker.controls(|view| &view.entries) />
            <Buttons class="chips" controls=picker.fixed_controls(vec![close]) />
        </div>
    }
}

/// The button that opens the list. It adds "Next game" if the chosen opponent is not the one on the board.
pub(super) fn opener(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let chosen = chosen_opponent(play, state);
    let on_the_board = state.profile.current_game().and_then(OpenGame::opponent);
    let next = chosen.zip(on_the_board).filter(|(next, now)| next != now).map(|_| t!("picker-next"));
    let name = paragraph(&[t!("picker-open", opponent = name_of(chosen)), next.clone().unwrap_or_default()]);
    let button = Control::new("opponent", name_of(chosen), PlayAction::OpenPicker)
        .name(name)
        .detail(next)
        .face(face_of(chosen));
    vec![button.expanded(is_picking(state)).ready_if(state.device.is_loaded)]
}

/// An entry for each opponent. A level that has been beaten gets a star.
pub(super) fn entries(play: &Play, state: &AppState) -> Vec<Control<PlayAction>> {
    let chosen = chosen_opponent(play, state);
    let entry = |opponent: Option<Opponent>| {
        let level = opponent.and_then(Opponent::level);
        let is_beaten = level.is_some_and(|level| state.profile.facts.totals().has_beaten(level));
        let spoken = || paragraph(&[t!("level-beaten", level = name_of(opponent)), blurb_of(opponent)]);
        Control::new(opponent.map_or("pair", Opponent::name), name_of(opponent), PlayAction::Pick(opponent))
            .detail(blurb_of(opponent))
            .face(face_of(opponent))
            .class_if("beaten", is_beaten)
            .name(is_beaten.then(spoken))
            .current_if(opponent == chosen)
    };
    let friend = new_friend_game().face(Face::FRIEND).detail(t!("friend-blurb"));
    Opponent::all().map(Some).chain([None]).map(entry).chain([friend]).collect()
}
