//! Choosing who plays each colour, and how long their match is. Any change but of a guest's name begins a new match.

use leptos::prelude::*;

use super::machine::Play;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::machine::action::{Action, ScreenAction};
use crate::machine::alerts::AlertKind;
use crate::machine::game_in_play::{begin_match, continue_match};
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::pairing::{MATCH_LENGTHS, Pairing};
use crate::model::game::person::{Person, checked_name};
use crate::model::people::matches::{latest_pairing, next_start};
use crate::model::people::player_list::{KeyPrefix, PlayerList};
use crate::text::typed_name::folded;
use crate::text::{key, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PairingAction {
    /// `None` is a guest.
    Seat(Colour, Option<KeyPrefix>),
    NameGuest(Colour, String),
    Length(u8),
    NewMatch,
}

impl ScreenAction for PairingAction {
    type Machine = Play;

    fn update(self, _: &mut Play, state: &mut AppState) {
        let (players, before) = (&state.profile.players, latest_pairing(&state.profile));
        let seat = |player| Person::seated(player, players);
        let (pairing, begin): (_, fn(Pairing, &mut AppState)) = match self {
            Self::NewMatch => return begin_match(before, state),
            Self::Length(wins_needed) => (Pairing { wins_needed, ..before.clone() }, begin_match),
            Self::Seat(colour, None) if before.contestants[colour as usize].is_guest() => return,
            Self::Seat(colour, key_prefix) => {
                let contestant = key_prefix.and_then(|key_prefix| players.get(key_prefix)).map(seat);
                (seated(&before, colour, contestant.unwrap_or_default(), players), begin_match)
            }
            Self::NameGuest(colour, typed) => {
                match checked_name(&typed).map(|name| (players.named(&name), name)) {
                    Ok((Some(player), _)) => (seated(&before, colour, seat(player), players), begin_match),
                    Ok((None, name)) => {
                        let pairing = seated(&before, colour, Person::new(Person::GUEST, name), players);
                        let other = colour.other() as usize;
                        let have_swapped = pairing.contestants[other] != before.contestants[other];
                        (pairing, if have_swapped { begin_match } else { continue_match })
                    }
                    Err(cause) => return state.alerts.raise(AlertKind::Name, cause),
                }
            }
        };
        if pairing != before {
            begin(pairing, state);
        }
    }
}

/// Nobody plays against themselves, so one who has the other colour changes places.
fn seated(pairing: &Pairing, colour: Colour, contestant: Person, players: &PlayerList) -> Pairing {
    let label = |contestant: &Person| contestant.label(players).map(|label| folded(&label));
    let mut pairing = pairing.clone();
    if label(&contestant).is_some()
        && label(&contestant) == label(&pairing.contestants[colour.other() as usize])
    {
        pairing.contestants.reverse();
    } else {
        pairing.contestants[colour as usize] = contestant;
    }
    pairing
}

#[component]
pub(crate) fn PairingSetup() -> impl IntoView {
    let app = use_app();
    let new_match = app.select(new_match);
    view! {
        <Paragraph class="caption" text=move || if new_match.read().is_empty() { String::new() } else { t!("duel-under-way") } />
        <Buttons class="segments" label=t!("duel-length-label") controls=app.select(lengths) />
        <Seat colour=Colour::Blue />
        <Seat colour=Colour::Yellow />
        <Notices only=AlertKind::Name />
        <Buttons class="chips" controls=new_match />
    }
}

#[component]
fn Seat(colour: Colour) -> impl IntoView {
    let app = use_app();
    let contestant =
        move |state: &AppState| latest_pairing(&state.profile).contestants[colour as usize].clone();
    let is_guest = app.select(move |state| contestant(state).is_guest());
    let (id, save): (_, fn(String) -> Action) = match colour {
        Colour::Blue => ("blue-guest", |name| PairingAction::NameGuest(Colour::Blue, name).into()),
        Colour::Yellow => ("yellow-guest", |name| PairingAction::NameGuest(Colour::Yellow, name).into()),
    };
    view! {
        <div class=format!("seat {}", colour.name())>
            <Paragraph text=Who::Colour(colour).label() />
            <Buttons class="chips" label=Who::Colour(colour).label() controls=app.select(move |state| candidates(colour, state)) />
            <Show when=move || is_guest.get()>
                <NameField id label=t!("duel-guest-name", colour = colour.name()) name=app.select(move |state| contestant(state).name) save />
            </Show>
        </div>
    }
}

fn candidates(colour: Colour, state: &AppState) -> Vec<Control> {
    let (players, pairing) = (&state.profile.players, latest_pairing(&state.profile));
    let seated = pairing.contestants[colour as usize].local(players).map(|player| player.key_prefix);
    let members = players.all.iter().map(|player| {
        let key_prefix = Some(player.key_prefix);
        Control::new(player.key_prefix.0, player.label(), PairingAction::Seat(colour, key_prefix))
            .toggled(seated == key_prefix)
    });
    members
        .chain([
            Control::button(key!("duel-guest"), PairingAction::Seat(colour, None)).toggled(seated.is_none())
        ])
        .collect()
}

fn lengths(state: &AppState) -> Vec<Control> {
    let chosen = latest_pairing(&state.profile).wins_needed;
    let button = |wins: u8| {
        Control::new(u64::from(wins), t!("duel-length", wins = wins), PairingAction::Length(wins))
            .toggled(wins == chosen)
    };
    MATCH_LENGTHS.map(button).into()
}

fn new_match(state: &AppState) -> Vec<Control> {
    let is_under_way = next_start(&latest_pairing(&state.profile), &state.profile.facts).is_some();
    Vec::from_iter(is_under_way.then(|| Control::button(key!("button-new-match"), PairingAction::NewMatch)))
}
