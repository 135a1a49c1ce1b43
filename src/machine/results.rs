//! What the game on Play's board adds to the record: its ending, or a loss for the rating if the player avoids one.

use four_engine::Game;

use super::alerts::AlertKind;
use super::request::StorageRequest;
use super::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::people::game_copies::finish_copies;
use crate::model::record::fact::FactKind;
use crate::model::record::game_result::GameResult;
use crate::text::t;

/// The computer is about to win if it can force a four with this many more discs.
const DISCS_TO_A_LOSS: usize = 3;

/// Records the result. A game has only one, however often its ending is undone: the best ending against the computer,
/// and the last in a two-player game.
pub(super) fn record(game: &mut OpenGame, ending: Ending, state: &mut AppState) {
    game.has_ended = true;
    let (id, round, profile) = (game.result_id, &game.round, &mut state.profile);
    let replays = match profile.facts.game(id) {
        Some(earlier) if earlier.moves == game.moves() => return,
        Some(earlier) if round.has_two_players() => earlier.replays.saturating_add(1),
        Some(earlier) if earlier.ending >= ending => return,
        _ => 0,
    };
    let result = GameResult {
        replays,
        ending,
        is_unaided: !round.assisted,
        moves: game.moves(),
        rival: round.rival.clone(),
        origin: game.origin,
        moves_second: round.moves_second,
        plays_yellow: game.plays_yellow,
        day: state.clock.today(),
        device: profile.device,
        unaided_ending: (!round.assisted).then_some(ending),
        given_discs: round.given_discs,
        is_resigned: round.is_resigned,
    };
    // The first answer stands only on the device of the first game, and it may have been given on another.
    let is_first = result.counts() && !profile.facts.has_counted_game();
    if is_first && let Some(answer) = profile.facts.experience() {
        profile.add_fact(
            derived_id(&[b'E'.into(), id]),
            FactKind::Experience { answer, device: profile.device },
        );
    }
    profile.add_fact(id, FactKind::Game(result));
    finish_copies(id, profile);
    if round.rival.pairing().is_some() {
        state.request(StorageRequest::ShareResult(id));
    }
}

/// Marks the game on the board as helped. Help belongs to that game alone.
pub(crate) fn note_help(state: &mut AppState) {
    let unaided = state.profile.current_game().filter(|game| !game.round.assisted && !game.round.is_over());
    if let Some(mut game) = unaided.cloned() {
        forfeit_if_lost(state);
        game.round.assisted = true;
        state.profile.keep(game);
    }
}

/// Looking at the game in play with the solver counts as help in it.
pub(crate) fn note_help_with(game: &Game, state: &mut AppState) {
    if state.profile.current_game().is_some_and(|current| current.round.game() == *game) {
        note_help(state);
    }
}

/// Call this before the game leaves the board.
pub(crate) fn set_aside(state: &mut AppState) {
    if !forfeit_if_lost(state) {
        return;
    }
    // A newcomer at a fixed level has not heard of the rating yet.
    let is_even_match = state.profile.current_game().is_some_and(OpenGame::is_even_match);
    if is_even_match || state.profile.facts.has_counted_game() {
        state.alerts.raise(AlertKind::Reply, t!("rating-set-aside"));
    }
}

/// Rates the game on the board as a loss, if it is rated and as good as lost. Returns whether that is new.
fn forfeit_if_lost(state: &mut AppState) -> bool {
    let profile = &mut state.profile;
    let is_rated = |game: &&OpenGame| game.origin == Origin::Own && !game.round.assisted && !game.has_ended;
    let Some(OpenGame { result_id, round, .. }) = profile.current_game().filter(is_rated) else {
        return false;
    };
    let (game, id) = (*result_id, derived_id(&[b'F'.into(), *result_id]));
    let is_lost = || {
        profile.facts.get(id).is_none() && round.position().can_force_four(!round.own_side(), DISCS_TO_A_LOSS)
    };
    let Some(computer) = round.rival.computer().filter(|_| is_lost()) else { return false };
    profile.add_fact(id, FactKind::Forfeit { game, computer });
    true
}
