//! Which other opponents to suggest after a game.

use four_engine::Level;

use super::machine::Play;
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::tally::Ending;

const LOSING_RUN: usize = 3;
const WINNING_RUN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Suggestion {
    pub(super) fn after_game(play: &Play, state: &AppState) -> Option<Self> {
        match result_at_a_level(play, state)? {
            (level, Ending::Win) if is_first_win(level, state) => {
                state.profile.facts.totals().levels_ahead().next().map(Self::Harder)
            }
            (level, Ending::Loss) if ends_a_run((level, Ending::Loss), state) => {
                Some(Self::Easier(Level::ALL[(level as usize).checked_sub(1)?]))
            }
            _ => None,
        }
    }
}

pub(super) fn offers_even_match(play: &Play, state: &AppState) -> bool {
    result_at_a_level(play, state).is_some_and(|result| ends_a_run(result, state))
}

/// The level and the ending on the board, if the record counts them.
pub(super) fn counted_result(game: &OpenGame, state: &AppState) -> Option<(Level, Ending)> {
    let result = state.profile.facts.game(game.result()?)?;
    let is_on_the_board = result.counts() && Some(result.ending) == game.round.ending();
    Some((result.rival.level().filter(|_| is_on_the_board)?, result.ending))
}

pub(super) fn is_first_win(level: Level, state: &AppState) -> bool {
    state.profile.facts.totals().levels[level as usize].wins == 1
}

/// The counted result of the game on the board. Returns `None` once the player has chosen the next opponent, since
/// their own choice overrides any suggestion.
fn result_at_a_level(play: &Play, state: &AppState) -> Option<(Level, Ending)> {
    let game = state.profile.current_game()?;
    let has_chosen = play.chosen_during.is_some() || Some(state.preferences().opponent) != game.opponent();
    counted_result(game, state).filter(|_| !has_chosen)
}

/// Whether this result completes a run of wins or of losses. Games against stronger levels count towards the run.
fn ends_a_run((level, ending): (Level, Ending), state: &AppState) -> bool {
    let length = match ending {
        Ending::Loss => LOSING_RUN,
        Ending::Win => WINNING_RUN,
        Ending::Draw => return false,
    };
    let latest = state.profile.facts.games().rev().filter(|(_, game)| game.counts()).take(length);
    latest.filter(|(_, game)| game.ending == ending && game.rival.level() >= Some(level)).count() == length
}
