//! The buttons that give one of two players a helper, and the helper that their ratings suggest.

use four_engine::Helper;

use super::action::PlayAction;
use super::machine::{Play, is_between_games};
use super::pairing::PairingAction;
use crate::components::control::Control;
use crate::machine::request::StorageRequest;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::pairing::{Handicap, Pairing};
use crate::text::t;

/// The other players' records are read once each time that two people set up a game.
pub(super) fn ask_for_ratings(play: &mut Play, state: &mut AppState) {
    let is_wanted =
        state.preferences().two_players && state.profile.players.is_shared() && is_between_games(state);
    if !is_wanted {
        play.ratings = None;
    } else if play.ratings.is_none() {
        play.ratings = Some(Vec::new());
        state.request(StorageRequest::ReadRatings);
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct HandicapView {
    pub helpers: Vec<Control<PlayAction>>,
    /// What the chosen helper does, or else the suggestion.
    pub caption: String,
    /// Who gets the helper, and whether the other help is theirs alone.
    pub terms: Vec<Control<PlayAction>>,
}

impl HandicapView {
    pub(super) fn of(pairing: &Pairing, play: &Play, state: &AppState) -> Self {
        let name = |colour| pairing.name(colour, &state.profile);
        let rating = |colour: Colour| {
            let player = pairing.people[colour as usize].local(&state.profile)?;
            Some(play.ratings.as_ref()?.iter().find(|rated| rated.0 == player.key_prefix)?.1)
        };
        let ratings = rating(Colour::Blue).zip(rating(Colour::Yellow));
        let weaker =
            if ratings.is_some_and(|(blue, yellow)| blue < yellow) { Colour::Blue } else { Colour::Yellow };
        let suggestion =
            ratings.and_then(|(blue, yellow)| Helper::to_even_out(blue.min(yellow), blue.max(yellow)));
        let usual = Handicap { colour: weaker, helper: Helper::Basic, has_sole_help: false };
        let choice = |helper: Option<Helper>| {
            let handicap = helper.map(|helper| Handicap { helper, ..pairing.handicap.unwrap_or(usual) });
            Control::new(
                kind(helper),
                t!("helper-name", kind = kind(helper)),
                PairingAction::Handicap(handicap),
            )
            .toggled(handicap == pairing.handicap)
        };
        let helpers = [None, Some(Helper::Basic), Some(Helper::Strong)].map(choice).into();
        let Some(handicap) = pairing.handicap else {
            let suggest = |helper| t!("helper-suggestion", kind = kind(Some(helper)), player = name(weaker));
            return Self { helpers, caption: suggestion.map(suggest).unwrap_or_default(), terms: Vec::new() };
        };
        let side = |colour: Colour| {
            let action = PairingAction::Handicap(Some(Handicap { colour, ..handicap }));
            Control::new(colour.name(), t!("helper-for", player = name(colour)), action)
                .toggled(colour == handicap.colour)
        };
        let sole =
            PairingAction::Handicap(Some(Handicap { has_sole_help: !handicap.has_sole_help, ..handicap }));
        let sole = Control::new("sole", t!("helper-sole", player = name(handicap.colour)), sole);
        Self {
            helpers,
            caption: t!("helper-does", kind = kind(Some(handicap.helper))),
            terms: Colour::ALL.map(side).into_iter().chain([sole.toggled(handicap.has_sole_help)]).collect(),
        }
    }
}

/// The selector of a helper's messages.
fn kind(helper: Option<Helper>) -> &'static str {
    match helper {
        None => "none",
        Some(Helper::Basic) => "basic",
        Some(Helper::Strong) => "strong",
    }
}
