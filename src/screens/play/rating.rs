//! What Play says of the game rating.

use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::record::game_rating::GameRating;
use crate::text::t;

/// Says whether the game counts for the rating, or at its end how the rating changed. Against a fixed level it says
/// nothing before the player's first disc, or before any game has been rated.
pub(super) fn note(game: &OpenGame, state: &AppState) -> String {
    let (facts, round) = (&state.profile.facts, &game.round);
    let has_rating = GameRating::of(facts).has_games() && !game.is_untouched();
    if game.origin != Origin::Own || round.has_two_players() || !(game.rated.is_some() || has_rating) {
        return String::new();
    }
    let is_shown_help = !round.is_over() && (state.preferences().verdicts || state.preferences().threats);
    match game.result.and_then(|result| GameRating::of(facts).change_by(result)) {
        Some(_) if round.assisted => t!("rating-first-ending"),
        Some((before, after)) if before == after => t!("rating-same", rating = after),
        Some((before, after)) => t!("rating-change", before = before, after = after),
        None if round.assisted => t!("rating-helped"),
        None if is_shown_help => t!("rating-help-is-on"),
        None if round.is_over() => String::new(),
        None => t!("rating-cost"),
    }
}
