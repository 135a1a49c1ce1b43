//! Which other opponents to suggest after a game.

use four_engine::Level;

use super::machine::Play;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::tally::Ending;
use crate::model::record::game_result::GameResult;

const LOSING_RUN: usize = 3;
const WINNING_RUN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Suggestion {
    pub(super) fn after_game(play: &Play, state: &AppState) -> Option<Self> {
        let result = result_at_a_level(play, state)?;
        let level = |index: usize| Level::ALL.get(index).copied();
        if is_first_win(result, state) {
            level(result.level as usize + 1).map(Self::Harder)
        } else if result.ending == Ending::Loss && ends_a_run(result, state) {
            level((result.level as usize).checked_sub(1)?).map(Self::Easier)
        } else {
            None
        }
    }
}

pub(super) fn offers_even_match(play: &Play, state: &AppState) -> bool {
    result_at_a_level(play, state).is_some_and(|result| ends_a_run(result, state))
}

/// The record's entry for the ending on the board, if it counts.
pub(super) fn counted_result<'a>(game: &OpenGame, state: &'a AppState) -> Option<&'a GameResult> {
    let result = state.profile.facts.game(game.result?)?;
    (result.counts() && Some(result.ending) == game.round.ending()).then_some(result)
}

pub(super) fn is_first_win(result: &GameResult, state: &AppState) -> bool {
    result.ending == Ending::Win && state.profile.facts.totals().levels[result.level as usize].wins == 1
}

/// The counted result of the game on the board, if it was against a fixed level. Returns `None` once the player has
/// chosen the next opponent, since their own choice overrides any suggestion.
fn result_at_a_level<'a>(play: &Play, state: &'a AppState) -> Option<&'a GameResult> {
    let game = state.profile.current_game().filter(|game| game.rated.is_none())?;
    let has_chosen = play.chosen_during.is_some() || state.preferences().opponent != game.opponent();
    counted_result(game, state).filter(|_| !has_chosen)
}

/// Whether this result completes a run of wins or of losses. Games against stronger levels count towards the run.
fn ends_a_run(result: &GameResult, state: &AppState) -> bool {
    let facts = &state.profile.facts;
    let length = match result.ending {
        Ending::Loss => LOSING_RUN,
        Ending::Win => WINNING_RUN,
        Ending::Draw => return false,
    };
    let latest = facts.games().rev().filter(|(_, game)| game.counts()).take(length);
    let run = latest.filter(|&(id, game)| {
        game.ending == result.ending && game.level >= result.level && facts.rated_opponent(id).is_none()
    });
    run.count() == length
}
