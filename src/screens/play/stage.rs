//! What Play shows.

use four_engine::{Game, Level};

use super::machine::Play;
use crate::coach::hint::hint;
use crate::coach::threats::show_threats_if_chosen;
use crate::model::board::Drops;
use crate::model::context::Context;
use crate::model::facts::game_result::{GameResult, Origin};
use crate::model::open_game::OpenGame;
use crate::model::players::Players;
use crate::model::stage::{Mood, Stage};
use crate::model::tally::Ending;
use crate::model::{game_in_play, names};
use crate::text::{paragraph, t};

const LOSSES_BEFORE_EASIER: usize = 3;

/// Another level that the game just finished speaks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Suggestion {
    Harder(Level),
    Easier(Level),
}

impl Suggestion {
    /// The player's own choice of an opponent comes first.
    pub(super) fn after_game(play: &Play, cx: &Context) -> Option<Self> {
        let game = cx.profile.current_game()?;
        let has_chosen = play.chosen_during.is_some() || cx.preferences().level != game.round.level;
        let result = counted_result(game, cx).filter(|_| !has_chosen)?;
        let level = |index: usize| Level::ALL.get(index).copied();
        let recent = cx.profile.facts.games().rev().filter(|(_, game)| game.counts());
        let losses = recent.take_while(|(_, game)| game.ending == Ending::Loss && game.level >= result.level);
        match result.ending {
            Ending::Win if is_first_win(result, cx) => level(result.level as usize + 1).map(Self::Harder),
            Ending::Loss if losses.take(LOSSES_BEFORE_EASIER).count() == LOSSES_BEFORE_EASIER => {
                level((result.level as usize).checked_sub(1)?).map(Self::Easier)
            }
            _ => None,
        }
    }
}

pub(super) fn of(play: &Play, cx: &Context) -> Stage {
    let Some(game) = cx.profile.current_game() else {
        let mut stage =
            Stage::new(Game::new(), game_in_play::next_seats(cx).into(), t!("status-press-start"));
        stage.colour = None;
        return stage;
    };
    let (moves, mut players) = (game.round.game(), game.lineup().players());
    let position = moves.position();
    // The player has had no part in it, so it is told in colours.
    let is_a_friends = play.is_watching(game);
    if is_a_friends {
        players = Players::colours(players.blue);
    }
    let status = match players.result(position) {
        Some(result) => result,
        None if is_a_friends => t!("status-to-move", who = players.who(position.side_to_move())),
        None if game.round.awaits_computer() && cx.has_worker_stalled => t!("status-stalled"),
        None => t!("status-turn", who = players.who(position.side_to_move())),
    };
    let mut stage = Stage::new(moves, players, status);
    if play.is_paused(game) {
        (stage.board.drops, stage.coach) = (Drops::Closed, t!("play-paused"));
    } else if position.is_over() {
        if !is_a_friends {
            conclude(&mut stage, play, game, cx);
        }
    } else if game.round.awaits_computer() {
        (stage.board.drops, stage.mood) = (Drops::Waiting, Mood::Busy);
    } else if play.is_hinted(game) {
        hint(players, &stage.game, cx).show_on(&mut stage);
        stage.board.show_verdicts(position, &cx.knowledge);
    } else if cx.preferences().verdicts {
        stage.board.show_verdicts(position, &cx.knowledge);
    }
    let (level, next) = (game.round.level, play.shown_level(cx));
    if level != next && stage.coach.is_empty() && !position.is_over() {
        stage.coach = t!("play-next-level", level = names::level(level), next = names::level(next));
    }
    show_threats_if_chosen(&mut stage, cx);
    stage
}

/// The record's entry for the ending on the board, if it counts.
fn counted_result<'a>(game: &OpenGame, cx: &'a Context) -> Option<&'a GameResult> {
    let result = cx.profile.facts.game(game.result?)?;
    (result.counts() && Some(result.ending) == game.round.ending()).then_some(result)
}

fn is_first_win(result: &GameResult, cx: &Context) -> bool {
    result.ending == Ending::Win && cx.profile.facts.totals().levels[result.level as usize].wins == 1
}

fn conclude(stage: &mut Stage, play: &Play, game: &OpenGame, cx: &Context) {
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
    let suggestion = match Suggestion::after_game(play, cx) {
        Some(Suggestion::Harder(level)) => t!("result-harder", level = names::level(level)),
        Some(Suggestion::Easier(level)) => t!("result-easier", level = names::level(level)),
        None => String::new(),
    };
    stage.coach = paragraph(&[verdict, suggestion]);
}
