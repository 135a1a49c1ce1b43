//! What Play shows.

use four_engine::{Game, Level};

use super::{Play, next_seats};
use crate::state::board::Drops;
use crate::state::cast::Cast;
use crate::state::coach::{self, Advice};
use crate::state::context::Context;
use crate::state::facts::{GameResult, Origin};
use crate::state::open_game::OpenGame;
use crate::state::preferences::Setting;
use crate::state::stage::{Mood, Stage};
use crate::state::{Ending, names};
use crate::text::{paragraph, t};

const LOSSES_BEFORE_EASIER: usize = 3;

/// Another level that the game just finished speaks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Play {
    pub(crate) fn stage(&self, is_stalled: bool, cx: &Context) -> Stage {
        let Some(game) = self.game(cx) else {
            let mut stage = Stage::new(Game::new(), next_seats(cx).into(), t!("status-press-start"));
            stage.colour = None;
            return stage;
        };
        let (moves, cast) = (game.round.game(), Cast::from(game.round.seats));
        let position = moves.position();
        let status = match cast.result(position) {
            Some(result) => result,
            None if game.round.awaits_computer() && is_stalled => t!("status-stalled"),
            None => t!("status-turn", who = cast.who(position.side_to_move())),
        };
        let mut stage = Stage::new(moves, cast, status);
        if position.is_over() {
            conclude(&mut stage, &game, cx);
        } else if game.round.awaits_computer() {
            (stage.board.drops, stage.mood) = (Drops::Waiting, Mood::Busy);
        } else if self.is_hinted(&game) {
            stage.advise(coach::hint(cast, &stage.game, cx));
            stage.board.show_verdicts(position, &cx.knowledge);
        } else if cx.is_on(Setting::Verdicts) {
            stage.board.show_verdicts(position, &cx.knowledge);
        }
        stage
    }

    pub(crate) fn suggestion(cx: &Context) -> Option<Suggestion> {
        let result = counted_result(cx.profile.current_game()?, cx)?;
        let level = |index: usize| Level::ALL.get(index).copied();
        let recent = cx.profile.facts.games().rev().filter(|(_, game)| game.counts());
        let losses = recent.take_while(|(_, game)| game.ending == Ending::Loss && game.level >= result.level);
        match result.ending {
            Ending::Win if is_first_win(result, cx) => {
                level(result.level as usize + 1).map(Suggestion::Harder)
            }
            Ending::Loss if losses.take(LOSSES_BEFORE_EASIER).count() == LOSSES_BEFORE_EASIER => {
                level((result.level as usize).checked_sub(1)?).map(Suggestion::Easier)
            }
            _ => None,
        }
    }
}

/// The record's entry for the ending on the board, if it counts.
fn counted_result<'a>(game: &OpenGame, cx: &'a Context) -> Option<&'a GameResult> {
    let result = cx.profile.facts.game(game.result?)?;
    (result.counts() && Some(result.ending) == game.round.ending()).then_some(result)
}

fn is_first_win(result: &GameResult, cx: &Context) -> bool {
    result.ending == Ending::Win && cx.profile.facts.totals().levels[result.level as usize].wins == 1
}

fn conclude(stage: &mut Stage, game: &OpenGame, cx: &Context) {
    let (ending, is_duel) = (game.round.ending(), game.round.seats.two_players);
    if ending == Some(Ending::Win) || (is_duel && ending == Some(Ending::Loss)) {
        stage.mood = Mood::Happy;
    }
    let result = counted_result(game, cx);
    let verdict = match result {
        Some(result) if result.ending == Ending::Win && result.level == Level::Perfect => {
            stage.mood = Mood::Triumphant;
            t!("result-beat-perfect")
        }
        Some(result) if is_first_win(result, cx) => {
            stage.mood = Mood::Triumphant;
            t!("result-first-win", level = names::level(result.level))
        }
        _ if is_duel || ending != Some(Ending::Win) => String::new(),
        _ if game.origin == Origin::Shared => t!("result-shared"),
        _ if game.origin == Origin::Practice => t!("result-practice"),
        _ => String::new(),
    };
    let suggestion = match Play::suggestion(cx) {
        Some(Suggestion::Harder(level)) => t!("result-harder", level = names::level(level)),
        Some(Suggestion::Easier(level)) => t!("result-easier", level = names::level(level)),
        None => String::new(),
    };
    stage.advise(Advice::saying(paragraph(&[verdict, suggestion])));
}
