//! Choosing who plays each colour, and how long their match is. Any change but of a guest's name begins a new match.

use crate::machine::alerts::AlertKind;
use crate::machine::game_in_play::{begin_match, continue_match};
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::pairing::Pairing;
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
    NewMatch,
}

impl PairingAction {
    pub(super) fn apply(self, state: &mut AppState) {
        let (players, before) = (&state.profile.players, latest_pairing(&state.profile));
        let seat = |player| Person::seated(player, &players.owner);
        let (pairing, begin): (_, fn(Pairing, &mut AppState)) = match self {
            Self::NewMatch => return begin_match(before, state),
            Self::Length(wins_needed) => (Pairing { wins_needed, ..before.clone() }, begin_match),
            Self::Seat(colour, None) if before.people[colour as usize].is_guest() => return,
            Self::Seat(colour, key_prefix) => {
                let person = key_prefix.and_then(|key_prefix| players.get(key_prefix)).map(seat);
                (seated(&before, colour, person.unwrap_or_default(), &state.profile), begin_match)
            }
            Self::NameGuest(colour, typed) => {
                match checked_name(&typed).map(|name| (players.named(&name), name)) {
                    Ok((Some(player), _)) => {
                        (seated(&before, colour, seat(player), &state.profile), begin_match)
                    }
                    Ok((None, name)) => {
                        let pairing =
                            seated(&before, colour, Person::new(Person::GUEST, name), &state.profile);
                        let other = colour.other() as usize;
                        let have_swapped = pairing.people[other] != before.people[other];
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

/// Gives `colour` to this person. If they already have the other colour, the two players swap.
fn seated(pairing: &Pairing, colour: Colour, person: Person, profile: &Profile) -> Pairing {
    let label = |person: &Person| person.label(profile).map(|label| folded(&label));
    let mut pairing = pairing.clone();
    if label(&person).is_some() && label(&person) == label(&pairing.people[colour.other() as usize]) {
        pairing.people.reverse();
    } else {
        pairing.people[colour as usize] = person;
    }
    pairing
}
