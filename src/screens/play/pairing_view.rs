//! The fields for who plays each colour, and for the length of their match.

use leptos::prelude::*;

use super::action::PlayAction;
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
use crate::model::people::matches::{latest_pairing, next_start};
use crate::text::{key, t};

#[derive(Clone, Default, PartialEq)]
pub(super) struct PairingView {
    lengths: Vec<Control<PlayAction>>,
    /// The choice of player for each colour.
    seats: [SeatView; 2],
    /// The New match button, which is absent unless a match is under way.
    new_match: Vec<Control<PlayAction>>,
}

#[derive(Clone, Default, PartialEq)]
struct SeatView {
    candidates: Vec<Control<PlayAction>>,
    /// The guest's name, if a guest plays this colour.
    guest_name: Option<String>,
}

impl PairingView {
    pub(super) fn of(state: &AppState) -> Self {
        let pairing = latest_pairing(&state.profile);
        let seat = |colour: Colour| {
            let person = &pairing.people[colour as usize];
            SeatView {
                candidates: candidates(colour, state),
                guest_name: person.is_guest().then(|| person.name.clone()),
            }
        };
        Self { lengths: lengths(state), seats: Colour::ALL.map(seat), new_match: new_match(state) }
    }
}

#[component]
pub(super) fn PairingSetup(pairing: ScreenHandle<PairingView, PlayAction>) -> impl IntoView {
    let new_match = pairing.controls(|view| &view.new_match);
    let seat = |colour: Colour| view! { <Seat colour seat=pairing.part(move |view| view.seats[colour as usize].clone()) /> };
    view! {
        <Paragraph class="caption" text=move || if new_match.is_empty() { String::new() } else { t!("duel-under-way") } />
        <Buttons class="segments" label=t!("duel-length-label") controls=pairing.controls(|view| &view.lengths) />
        {Colour::ALL.map(seat)}
        <Notices only=AlertKind::Name />
        <Buttons class="chips" controls=new_match />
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

fn new_match(state: &AppState) -> Vec<Control<PlayAction>> {
    let is_under_way = next_start(&latest_pairing(&state.profile), &state.profile.facts).is_some();
    Vec::from_iter(is_under_way.then(|| Control::button(key!("button-new-match"), PairingAction::NewMatch)))
}
