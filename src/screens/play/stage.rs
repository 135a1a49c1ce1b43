//! What Play shows.

use four_engine::{Game, Level};

use super::machine::{Play, is_old_news, opponent_at_hand};
use super::rating;
use super::suggestion::{Suggestion, counted_result, is_first_win, offers_even_match};
use crate::coach::threats::show_threats_if_chosen;
use crate::model::board::Drops;
use crate::model::context::Context;
use crate::model::facts::game_result::Origin;
use crate::model::lineup::{Colour, Lineup};
use crate::model::open_game::OpenGame;
use crate::model::opponent::Opponent;
use crate::model::remark::Remark;
use crate::model::stage::{Mood, Stage};
use crate::model::tally::Ending;
use crate::model::{duel, game_in_play, names};
use crate::text::t;

pub(super) fn of(play: &Play, cx: &Context) -> Stage {
    let Some(game) = cx.profile.current_game() else {
        let mut stage = Stage::new(Game::new(), game_in_play::next_lineup(cx), t!("status-press-start"));
        stage.colour = None;
        return stage;
    };
    let (moves, mut lineup) = (game.round.game(), game.lineup());
    let position = moves.position();
    // The player has had no part in it, so it is told in colours.
    let is_a_friends = play.is_watching(game);
    if is_a_friends {
        lineup = Lineup::colours(lineup.blue);
    }
    let status = match lineup.result(position) {
        Some(result) => result,
        None if is_a_friends => t!("status-to-move", who = lineup.who(position.side_to_move())),
        None if game.round.awaits_computer() && cx.has_worker_stalled => t!("status-stalled"),
        None => t!("status-turn", who = lineup.who(position.side_to_move())),
    };
    let mut stage = Stage::new(moves, lineup, status);
    name_in_status(&mut stage, game, cx);
    if play.is_paused(game) {
        (stage.board.drops, stage.coach) = (Drops::Closed, t!("play-paused").into());
    } else if position.is_over() {
        if !is_a_friends && !is_old_news(game, cx) {
            conclude(&mut stage, play, game, cx);
        }
    } else if game.round.awaits_computer() {
        (stage.board.drops, stage.mood) = (Drops::Waiting, Mood::Busy);
    } else if play.is_hinted(game) {
        match cx.coach {
            Some(coach) => (coach.show_hint)(opponent_at_hand(game, cx), &mut stage, cx),
            None => stage.coach = t!("hint-looking").into(),
        }
        stage.board.show_verdicts(position, &cx.knowledge);
    } else if cx.preferences().verdicts {
        stage.board.show_verdicts(position, &cx.knowledge);
    }
    if stage.coach.sentence.is_empty() && !position.is_over() {
        stage.coach = Remark::news(&[next_opponent(play, game, cx), rating::note(game, cx)]);
    }
    show_threats_if_chosen(&mut stage, cx);
    stage
}

/// Where the colour that the status speaks of is played by somebody with a name.
fn name_in_status(stage: &mut Stage, game: &OpenGame, cx: &Context) {
    let (Some(pairing), Some(colour), household) = (&game.pairing, stage.colour, &cx.profile.household)
    else {
        return;
    };
    if pairing.contestants[colour as usize].label(household).is_some() {
        let player = pairing.name(colour, household);
        stage.status = if game.round.is_over() {
            t!("status-won-by", player = player)
        } else {
            t!("status-turn-of", player = player)
        };
    }
}

/// Who has won a match of several games, or else who starts its next.
fn match_news(game: &OpenGame, cx: &Context) -> String {
    let Some(pairing) = game.pairing.as_ref().filter(|pairing| pairing.wins_needed > 1) else {
        return String::new();
    };
    let name = |colour| pairing.name(colour, &cx.profile.household);
    match pairing.winner(duel::score(game, &cx.profile.facts)) {
        Some(winner) => t!("duel-match-won", player = name(winner)),
        None => {
            let yellow_starts = duel::next_start(pairing, &cx.profile.facts).unwrap_or_default();
            t!("duel-next-start", player = name(Colour::ALL[usize::from(yellow_starts)]))
        }
    }
}

fn next_opponent(play: &Play, game: &OpenGame, cx: &Context) -> String {
    match (game.opponent(), play.shown_opponent(cx)) {
        (now, next) if now == next || game.round.has_two_players() => String::new(),
        (Opponent::Level(now), Opponent::Level(next)) => {
            t!("play-next-level", level = names::level(now), next = names::level(next))
        }
        _ => t!("play-next-opponent"),
    }
}

fn conclude(stage: &mut Stage, play: &Play, game: &OpenGame, cx: &Context) {
    let (ending, is_duel) = (game.round.ending(), game.round.has_two_players());
    if ending == Some(Ending::Win) || (is_duel && ending == Some(Ending::Loss)) {
        stage.mood = Mood::Happy;
    }
    let result = counted_result(game, cx).filter(|_| game.rated.is_none());
    let verdict = match result {
        Some(result) if result.ending == Ending::Win && result.level == Level::Perfect => {
            stage.mood = Mood::Triumphant;
            t!("result-beat-perfect")
        }
        Some(result) if is_first_win(result, cx) => {
            stage.mood = Mood::Triumphant;
            t!("result-first-win", level = names::level(result.level))
        }
        _ if is_duel => match_news(game, cx),
        _ if play.has_lost(game) => cx.coach.map_or(String::new(), |coach| (coach.tell_ending)(stage)),
        _ if ending != Some(Ending::Win) => String::new(),
        _ if game.origin == Origin::Shared => t!("result-shared"),
        _ if game.origin == Origin::Practice => t!("result-practice"),
        _ => String::new(),
    };
    // Both may have a button, and only the first is spoken of.
    let suggestion = match Suggestion::after_game(play, cx) {
        _ if offers_even_match(play, cx) => t!("result-even-match"),
        Some(Suggestion::Harder(level)) => t!("result-harder", level = names::level(level)),
        Some(Suggestion::Easier(level)) => t!("result-easier", level = names::level(level)),
        None => String::new(),
    };
    stage.coach = Remark::news(&[verdict, rating::note(game, cx), suggestion]);
}
