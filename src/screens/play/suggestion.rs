//! What to suggest after a game, besides another of the same.

use four_engine::{Advice, Departure, Level, Repertoire};

use super::machine::{Play, is_against_perfect, is_old_news};
use crate::machine::state::AppState;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::tally::{Ending, Tally};
use crate::model::training::openings::OpeningMemory;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    TryAgain,
    Opponent(Opponent),
    ShareWin,
    /// The line, or the lesson on the rule, that would have kept the win against Perfect.
    Learn(Advice),
    Review,
}

impl Suggestion {
    /// Returns `None` unless the game on the board has just ended.
    pub(super) fn after_game(play: &Play, state: &AppState) -> Option<Self> {
        let game =
            state.profile.current_game().filter(|game| game.round.is_over() && !is_old_news(game, state))?;
        if let Some(departure) = departure(game, state) {
            return Some(Self::Learn(departure.advice));
        }
        let totals = state.profile.facts.totals();
        // The player's own choice of the next opponent overrides any suggestion of one.
        let has_chosen =
            play.chosen_during.is_some() || Some(state.preferences().opponent) != game.opponent();
        let is_first_setback = totals.wins() == 0
            && totals.levels[Level::Classic as usize].losses == 1
            && totals.even_matches == Tally::default();
        let opponent = match counted_result(game, state).filter(|_| !has_chosen) {
            Some((Level::Classic, Ending::Loss)) if is_first_setback => Some(Opponent::EvenMatch),
            Some((_, Ending::Win)) => totals.levels_ahead().next().map(Opponent::Level),
            _ => None,
        };
        Some(match opponent {
            _ if has_beaten_perfect(game, state) => Self::ShareWin,
            Some(opponent) => Self::Opponent(opponent),
            // A game that was resigned may hold no move to try again.
            None if play.has_lost(game) && game.round.position().is_over() => Self::TryAgain,
            None => Self::Review,
        })
    }
}

/// Where a game against Perfect that was not won left what the player knows. Someone who has learned
/// nothing of it yet is not told.
pub(super) fn departure(game: &OpenGame, state: &AppState) -> Option<Departure> {
    let facts = &state.profile.facts;
    let is_told = is_against_perfect(game) && game.round.ending().is_some_and(|ending| ending != Ending::Win);
    let has_begun = OpeningMemory::of(facts).is_reached(facts);
    Repertoire::bundled().departure(&game.round.game()).filter(|_| is_told && has_begun)
}

/// The level and the ending on the board, if the record counts them.
pub(super) fn counted_result(game: &OpenGame, state: &AppState) -> Option<(Level, Ending)> {
    let result = state.profile.facts.game(game.result()?)?;
    let is_on_the_board = result.counts() && Some(result.ending) == game.round.ending();
    Some((result.rival.level().filter(|_| is_on_the_board)?, result.ending))
}

/// Whether this game is a win over Perfect without help.
pub(super) fn has_beaten_perfect(game: &OpenGame, state: &AppState) -> bool {
    counted_result(game, state) == Some((Level::Perfect, Ending::Win)) && !game.round.assisted
}

pub(super) fn is_first_win(level: Level, state: &AppState) -> bool {
    state.profile.facts.totals().levels[level as usize].wins == 1
}
