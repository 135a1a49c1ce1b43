//! Other opponents that the game just finished speaks for.

use four_engine::Level;

use super::machine::Play;
use crate::model::context::Context;
use crate::model::facts::game_result::GameResult;
use crate::model::open_game::OpenGame;
use crate::model::tally::Ending;

const LOSING_RUN: usize = 3;
const WINNING_RUN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Suggestion {
    pub(super) fn after_game(play: &Play, cx: &Context) -> Option<Self> {
        let result = result_at_a_level(play, cx)?;
        let level = |index: usize| Level::ALL.get(index).copied();
        if is_first_win(result, cx) {
            level(result.level as usize + 1).map(Self::Harder)
        } else if result.ending == Ending::Loss && ends_a_run(result, cx) {
            level((result.level as usize).checked_sub(1)?).map(Self::Easier)
        } else {
            None
        }
    }
}

pub(super) fn offers_even_match(play: &Play, cx: &Context) -> bool {
    result_at_a_level(play, cx).is_some_and(|result| ends_a_run(result, cx))
}

/// The record's entry for the ending on the board, if it counts.
pub(super) fn counted_result<'a>(game: &OpenGame, cx: &'a Context) -> Option<&'a GameResult> {
    let result = cx.profile.facts.game(game.result?)?;
    (result.counts() && Some(result.ending) == game.round.ending()).then_some(result)
}

pub(super) fn is_first_win(result: &GameResult, cx: &Context) -> bool {
    result.ending == Ending::Win && cx.profile.facts.totals().levels[result.level as usize].wins == 1
}

/// The player's own choice of an opponent comes before any suggestion.
fn result_at_a_level<'a>(play: &Play, cx: &'a Context) -> Option<&'a GameResult> {
    let game = cx.profile.current_game().filter(|game| game.rated.is_none())?;
    let has_chosen = play.chosen_during.is_some() || cx.preferences().opponent != game.opponent();
    counted_result(game, cx).filter(|_| !has_chosen)
}

/// Losses to a stronger level, and wins against one, belong to the run too.
fn ends_a_run(result: &GameResult, cx: &Context) -> bool {
    let facts = &cx.profile.facts;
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
