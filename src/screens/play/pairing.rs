//! Choosing who plays each colour, and on what terms. Any change begins a new match.

use crate::machine::alerts::AlertKind;
use crate::machine::game_in_play::begin_match;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::pairing::{Handicap, Pairing};
use crate::model::game::person::{Person, checked_name};
use crate::model::people::matches::latest_pairing;
use crate::model::people::player_list::KeyPrefix;
use crate::model::people::profile::Profile;
use crate::text::typed_name::folded;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PairingAction {
    /// Gives a colour to one of this device's players, or to a guest for `None`.
    Seat(Colour, Option<KeyPrefix>),
    NameGuest(Colour, String),
    Length(u8),
    FairStart(bool),
    Handicap(Option<Handicap>),
    NewMatch,
}

impl PairingAction {
    pub(super) fn apply(self, state: &mut AppState) {
        let (profile, before) = (&state.profile, latest_pairing(&state.profile));
        let seat = |player| Person::seated(player, &profile.players.owner);
        let pairing = match self {
            Self::NewMatch => return begin_match(before, state),
            Self::Length(wins_needed) => Pairing { wins_needed, ..before.clone() },
            Self::FairStart(has_fair_start) => Pairing { has_fair_start, ..before.clone() },
            Self::Handicap(handicap) => Pairing { handicap, ..before.clone() },
            Self::Seat(colour, None) if before.people[colour as usize].is_guest() => return,
            Self::Seat(colour, key_prefix) => {
                let person = key_prefix.and_then(|key_prefix| profile.players.get(key_prefix)).map(seat);
                seated(&before, colour, person.unwrap_or_default(), profile)
            }
            Self::NameGuest(colour, typed) => match checked_name(&typed) {
                Ok(name) => {
                    let player = profile.players.named(&name).map(seat);
                    seated(&before, colour, player.unwrap_or(Person::new(Person::GUEST, name)), profile)
                }
                Err(cause) => return state.alerts.raise(AlertKind::Name, cause),
            },
        };
        if pairing != before {
            begin_match(pairing, state);
        }
    }
}

/// Gives `colour` to this person. If they already have the other colour, the two players swap.
fn seated(pairing: &Pairing, colour: Colour, person: Person, profile: &Profile) -> Pairing {
    let label = |person: &Person| person.label(profile).map(|label| folded(&label));
    let mut pairing = pairing.clone();
    if label(&person).is_some() && label(&person) == label(&pairing.people[colour.other() as usize]) {
        pairing.people.reverse();
        // A helper stays with its player.
        pairing.handicap =
            pairing.handicap.map(|handicap| Handicap { colour: handicap.colour.other(), ..handicap });
    } else {
        pairing.people[colour as usize] = person;
    }
    pairing
}
