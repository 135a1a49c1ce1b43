//! What Play says of the game rating.

use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::record::game_rating::GameRating;
use crate::text::t;

/// What help costs is said for this many moves, and then makes way.
const OPENING_MOVES: usize = 3;

/// Says whether the game counts for the rating, or at its end how the rating changed. Against a fixed level it says
/// nothing before the player's first disc, or before any game has been rated, unless verdicts are about to unrate it.
pub(super) fn note(game: &OpenGame, state: &AppState) -> String {
    if warns_of_verdicts(game, state) {
        return t!("rating-verdicts-on");
    }
    let (rating, round) = (GameRating::of(&state.profile.facts), &game.round);
    let has_rating = rating.has_games() && !game.is_untouched();
    if !is_rateable(game) || !(game.is_even_match() || has_rating) {
        return String::new();
    }
    let has_unaided_ending =
        state.profile.facts.game(game.result_id).is_some_and(|result| result.unaided_ending.is_some());
    match rating.change_by(game.result_id) {
        Some(_) if round.assisted && has_unaided_ending => t!("rating-first-ending"),
        Some(_) if round.assisted => t!("rating-forfeit"),
        _ if round.assisted => t!("rating-helped"),
        _ if !round.is_over() && round.played() <= OPENING_MOVES => t!("rating-cost"),
        _ if !round.is_over() => String::new(),
        Some((before, after)) if rating.is_provisional() => {
            t!("rating-change-provisional", before = before, after = after)
        }
        Some((before, after)) if before == after => t!("rating-same", rating = after),
        Some((before, after)) => t!("rating-change", before = before, after = after),
        None => String::new(),
    }
}

/// Whether the player's next disc would unrate the game, because verdicts are chosen in Settings.
pub(super) fn warns_of_verdicts(game: &OpenGame, state: &AppState) -> bool {
    state.preferences().verdicts && is_rateable(game) && !game.round.assisted && !game.round.is_over()
}

/// The same as [`warns_of_verdicts`], while there is no game yet. A tap on a column would begin one.
pub(super) fn warns_before_the_start(state: &AppState) -> bool {
    state.preferences().verdicts && !state.preferences().two_players
}

fn is_rateable(game: &OpenGame) -> bool {
    game.origin == Origin::Own && !game.round.has_two_players()
}
