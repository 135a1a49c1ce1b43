//! The fields for who plays each colour, and for the terms of their match.

use leptos::prelude::*;

use super::action::PlayAction;
use super::handicap::HandicapView;
use super::machine::Play;
use super::pairing::PairingAction;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::handle::ScreenHandle;
use crate::components::notices::Notices;
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::pairing::MATCH_LENGTHS;
use crate::model::people::matches::{NextGame, latest_pairing};
use crate::text::{key, t};

#[derive(Clone, Default, PartialEq)]
pub(super) struct PairingView {
    lengths: Vec<Control<PlayAction>>,
    /// The choice of player for each colour.
    seats: [SeatView; 2],
    handicap: HandicapView,
    is_under_way: bool,
    /// Fair start, and New match while one is under way.
    more: Vec<Control<PlayAction>>,
}

#[derive(Clone, Default, PartialEq)]
struct SeatView {
    candidates: Vec<Control<PlayAction>>,
    /// The guest's name, if a guest plays this colour.
    guest_name: Option<String>,
}

impl PairingView {
    pub(super) fn of(play: &Play, state: &AppState) -> Self {
        let pairing = latest_pairing(&state.profile);
        let seat = |colour: Colour| {
            let person = &pairing.people[colour as usize];
            SeatView {
                candidates: candidates(colour, state),
                guest_name: person.is_guest().then(|| person.name.clone()),
            }
        };
        let is_under_way = NextGame::continuing(&pairing, &state.profile.facts).is_some();
        let fair_start =
            Control::button(key!("fair-start"), PairingAction::FairStart(!pairing.has_fair_start));
        let new_match =
            is_under_way.then(|| Control::button(key!("button-new-match"), PairingAction::NewMatch));
        Self {
            lengths: lengths(state),
            seats: Colour::ALL.map(seat),
            handicap: HandicapView::of(&pairing, play, state),
            is_under_way,
            more: [fair_start.toggled(pairing.has_fair_start)].into_iter().chain(new_match).collect(),
        }
    }
}

#[component]
pub(super) fn PairingSetup(pairing: ScreenHandle<PairingView, PlayAction>) -> impl IntoView {
    let is_under_way = pairing.select(|view| view.is_under_way);
    let seat = |colour: Colour| view! { <Seat colour seat=pairing.part(move |view| view.seats[colour as usize].clone()) /> };
    view! {
        <Paragraph class="caption" text=move || if is_under_way.get() { t!("duel-under-way") } else { String::new() } />
        <Buttons class="segments" label=t!("duel-length-label") controls=pairing.controls(|view| &view.lengths) />
        {Colour::ALL.map(seat)}
        <Notices only=AlertKind::Name />
        <Buttons class="segments" label=t!("helper-label") controls=pairing.controls(|view| &view.handicap.helpers) />
        <Paragraph class="caption" text=pairing.select(|view| view.handicap.caption.clone()) />
        <Buttons class="chips" controls=pairing.controls(|view| &view.handicap.terms) />
        <Buttons class="chips" controls=pairing.controls(|view| &view.more) />
    }
}

#[component]
fn Seat(colour: Colour, seat: ScreenHandle<SeatView, PlayAction>) -> impl IntoView {
    let is_guest = seat.select(|view| view.guest_name.is_some());
    let name = seat.select(|view| view.guest_name.clone().unwrap_or_default());
    let id = match colour {
        Colour::Blue => "blue-guest",
        Colour::Yellow => "yellow-guest",
    };
    let on_save = Callback::new(move |name| seat.send(PairingAction::NameGuest(colour, name)));
    view! {
        <div class=format!("seat {}", colour.name())>
            <Paragraph text=Who::Colour(colour).label() />
            <Buttons class="chips" label=Who::Colour(colour).label() controls=seat.controls(|view| &view.candidates) />
            <Show when=move || is_guest.get()>
                <NameField id label=t!("duel-guest-name", colour = colour.name()) name on_save />
            </Show>
        </div>
    }
}

fn candidates(colour: Colour, state: &AppState) -> Vec<Control<PlayAction>> {
    let (players, pairing) = (&state.profile.players, latest_pairing(&state.profile));
    let seated = pairing.people[colour as usize].local(&state.profile).map(|player| player.key_prefix);
    let local = players.all.iter().map(|player| {
        let key_prefix = Some(player.key_prefix);
        Control::new(player.key_prefix.0, player.label(), PairingAction::Seat(colour, key_prefix))
            .toggled(seated == key_prefix)
    });
    local
        .chain([
            Control::button(key!("duel-guest"), PairingAction::Seat(colour, None)).toggled(seated.is_none())
        ])
        .collect()
}

fn lengths(state: &AppState) -> Vec<Control<PlayAction>> {
    let chosen = latest_pairing(&state.profile).wins_needed;
    let button = |wins: u8| {
        Control::new(u64::from(wins), t!("duel-length", wins = wins), PairingAction::Length(wins))
            .toggled(wins == chosen)
    };
    MATCH_LENGTHS.map(button).into()
}
