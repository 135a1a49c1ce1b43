//! Choosing who plays each colour, and how long their match is. Any change but of a guest's name begins a new match.

use leptos::prelude::*;

use super::machine::Play;
use crate::components::buttons::Buttons;
use crate::components::card::Paragraph;
use crate::components::control::Control;
use crate::components::fields::NameField;
use crate::components::handle::use_app;
use crate::components::notices::Notices;
use crate::model::action::{Action, ScreenAction};
use crate::model::alerts::Subject;
use crate::model::context::Context;
use crate::model::duel::{latest_pairing, next_start};
use crate::model::game_in_play::{begin_match, continue_match};
use crate::model::household::{Household, Locker, checked_name};
use crate::model::lineup::{Colour, Who};
use crate::model::pairing::{Contestant, MATCH_LENGTHS, Pairing};
use crate::model::typed_name::folded;
use crate::text::{key, t};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PairingAction {
    /// `None` is a guest.
    Seat(Colour, Option<Locker>),
    NameGuest(Colour, String),
    Length(u8),
    NewMatch,
}

impl ScreenAction for PairingAction {
    type Machine = Play;

    fn update(self, _: &mut Play, cx: &mut Context) {
        let (household, before) = (&cx.profile.household, latest_pairing(&cx.profile));
        let player = |member| Contestant::of(member, household);
        let (pairing, begin): (_, fn(Pairing, &mut Context)) = match self {
            Self::NewMatch => return begin_match(before, cx),
            Self::Length(wins_needed) => (Pairing { wins_needed, ..before.clone() }, begin_match),
            Self::Seat(colour, None) if before.contestants[colour as usize].is_guest() => return,
            Self::Seat(colour, locker) => {
                let contestant = locker.and_then(|locker| household.member(locker)).map(player);
                (seated(&before, colour, contestant.unwrap_or_default(), household), begin_match)
            }
            Self::NameGuest(colour, typed) => match checked_name(&typed)
                .map(|name| (household.named(&name), name))
            {
                Ok((Some(member), _)) => (seated(&before, colour, player(member), household), begin_match),
                Ok((None, name)) => {
                    let pairing =
                        seated(&before, colour, Contestant { id: Contestant::GUEST, name }, household);
                    let other = colour.other() as usize;
                    let have_swapped = pairing.contestants[other] != before.contestants[other];
                    (pairing, if have_swapped { begin_match } else { continue_match })
                }
                Err(cause) => return cx.alerts.raise(Subject::Name, cause),
            },
        };
        if pairing != before {
            begin(pairing, cx);
        }
    }
}

/// Nobody plays against themselves, so one who has the other colour changes places.
fn seated(pairing: &Pairing, colour: Colour, contestant: Contestant, household: &Household) -> Pairing {
    let label = |contestant: &Contestant| contestant.label(household).map(|label| folded(&label));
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
        <Notices only=Subject::Name />
        <Buttons class="chips" controls=new_match />
    }
}

#[component]
fn Seat(colour: Colour) -> impl IntoView {
    let app = use_app();
    let contestant = move |cx: &Context| latest_pairing(&cx.profile).contestants[colour as usize].clone();
    let is_guest = app.select(move |cx| contestant(cx).is_guest());
    let (id, save): (_, fn(String) -> Action) = match colour {
        Colour::Blue => ("blue-guest", |name| PairingAction::NameGuest(Colour::Blue, name).into()),
        Colour::Yellow => ("yellow-guest", |name| PairingAction::NameGuest(Colour::Yellow, name).into()),
    };
    view! {
        <div class=format!("seat {}", colour.name())>
            <Paragraph text=Who::Colour(colour).label() />
            <Buttons class="chips" label=Who::Colour(colour).label() controls=app.select(move |cx| candidates(colour, cx)) />
            <Show when=move || is_guest.get()>
                <NameField id label=t!("duel-guest-name", colour = colour.name()) name=app.select(move |cx| contestant(cx).name) save />
            </Show>
        </div>
    }
}

fn candidates(colour: Colour, cx: &Context) -> Vec<Control> {
    let (household, pairing) = (&cx.profile.household, latest_pairing(&cx.profile));
    let seated = pairing.contestants[colour as usize].member(household).map(|member| member.locker);
    let members = household.members.iter().map(|member| {
        let locker = Some(member.locker);
        Control::new(member.locker.0, member.label(), PairingAction::Seat(colour, locker))
            .toggled(seated == locker)
    });
    members
        .chain([
            Control::button(key!("duel-guest"), PairingAction::Seat(colour, None)).toggled(seated.is_none())
        ])
        .collect()
}

fn lengths(cx: &Context) -> Vec<Control> {
    let chosen = latest_pairing(&cx.profile).wins_needed;
    let button = |wins: u8| {
        Control::new(u64::from(wins), t!("duel-length", wins = wins), PairingAction::Length(wins))
            .toggled(wins == chosen)
    };
    MATCH_LENGTHS.map(button).into()
}

fn new_match(cx: &Context) -> Vec<Control> {
    let is_under_way = next_start(&latest_pairing(&cx.profile), &cx.profile.facts).is_some();
    Vec::from_iter(is_under_way.then(|| Control::button(key!("button-new-match"), PairingAction::NewMatch)))
}
