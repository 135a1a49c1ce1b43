//! The two offers that keep a record alive on an iPhone, whose browser erases it and whose installed games start empty.

use super::machine::{Play, is_between_games};
use crate::machine::alerts::AlertKind;
use crate::machine::state::AppState;
use crate::model::people::preferences::Choice;
use crate::text::t;

/// With no win yet, a record is worth keeping once it has this many facts.
const FACTS_WORTH_KEEPING: usize = 4;

/// Each offer is made once, and never during a game.
pub(super) fn make_offers(play: &mut Play, state: &mut AppState) {
    let (profile, device) = (&state.profile, state.device);
    let has_something_to_lose = profile.wins() > 0 || profile.facts.iter().len() >= FACTS_WORTH_KEEPING;
    let starts_empty = device.is_installed
        && profile.current_game().is_none()
        && !profile.players.is_shared()
        && profile.is_empty();
    if !starts_empty {
        state.alerts.dismiss(AlertKind::RecordElsewhere);
    } else if !std::mem::replace(&mut play.has_offered_import, true) {
        state.alerts.raise(AlertKind::RecordElsewhere, t!("record-elsewhere"));
    }
    if device.erases_storage
        && has_something_to_lose
        && !state.preferences().knows_of_erasing
        && is_between_games(state)
    {
        state.profile.choose(Choice::KnowsOfErasing(true));
        state.alerts.raise(AlertKind::Erasable, t!("record-erasable"));
    }
}
