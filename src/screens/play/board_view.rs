//! What Play shows.

use four_engine::{Game, Level};

use super::machine::{Play, is_old_news, opponent_at_hand};
use super::rating;
use super::suggestion::{Suggestion, counted_result, is_first_win, offers_even_match};
use crate::coach::hint::show_hint_against;
use crate::coach::reasons::finish;
use crate::coach::threats::show_threats;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::game_in_play;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::people::matches;
use crate::text::{names, t};

pub(super) fn of(play: &Play, state: &AppState) -> BoardView {
    let Some(game) = state.profile.current_game() else {
        let mut view =
            BoardView::new(Game::new(), game_in_play::next_lineup(state), t!("status-press-start"));
        view.colour = None;
        if rating::warns_before_the_start(state) {
            view.coach = t!("rating-verdicts-on").into();
        }
        return view;
    };
    let (moves, mut lineup) = (game.round.game(), game.lineup());
    let position = moves.position();
    // The player has had no part in a game that they only watch, so its sides are named by colour.
    let is_watching = play.is_watching(game);
    if is_watching {
        lineup = Lineup::colours(lineup.blue);
    }
    let status = match lineup.result(position) {
        Some(result) => result,
        None if is_watching => t!("status-to-move", who = lineup.who(position.side_to_move())),
        None if game.round.awaits_computer() && state.device.has_worker_stalled => t!("status-stalled"),
        None => t!("status-turn", who = lineup.who(position.side_to_move())),
    };
    let mut view = BoardView::new(moves, lineup, status);
    name_in_status(&mut view, game, state);
    if play.is_paused(game) {
        (view.board.drops, view.coach) = (Drops::Closed, t!("play-paused").into());
    } else if position.is_over() {
        if !is_watching && !is_old_news(game, state) {
            conclude(&mut view, play, game, state);
        }
    } else if game.round.awaits_computer() {
        (view.board.drops, view.mood) = (Drops::Waiting, Mood::Busy);
    } else if play.is_hinted(game) {
        show_hint_against(opponent_at_hand(game, state), &mut view, state);
        view.board.show_verdicts(position, &state.knowledge);
    } else if state.preferences().verdicts {
        view.board.show_verdicts(position, &state.knowledge);
    }
    if view.coach.sentence.is_empty() && !position.is_over() {
        view.coach = Remark::news(&[next_opponent(play, game, state), rating::note(game, state)]);
    }
    if game.shows_threats {
        show_threats(&mut view);
    }
    view
}

/// Rewrites the status to use a person's name, if the colour that it mentions is played by somebody with one.
fn name_in_status(view: &mut BoardView, game: &OpenGame, state: &AppState) {
    let (Some(pairing), Some(colour), profile) = (game.round.rival.pairing(), view.colour, &state.profile)
    else {
        return;
    };
    if pairing.people[colour as usize].label(profile).is_some() {
        let player = pairing.name(colour, profile);
        view.status = if game.round.is_over() {
            t!("status-won-by", player = player)
        } else {
            t!("status-turn-of", player = player)
        };
    }
}

/// In a match of several games, says who has won the match or who starts the next game.
fn match_news(game: &OpenGame, state: &AppState) -> String {
    let Some(pairing) = game.round.rival.pairing().filter(|pairing| pairing.wins_needed > 1) else {
        return String::new();
    };
    let name = |colour| pairing.name(colour, &state.profile);
    match pairing.winner(matches::score(game, &state.profile.facts)) {
        Some(winner) => t!("duel-match-won", player = name(winner)),
        None => {
            let yellow_starts = matches::next_start(pairing, &state.profile.facts).unwrap_or_default();
            t!("duel-next-start", player = name(Colour::ALL[usize::from(yellow_starts)]))
        }
    }
}

fn next_opponent(play: &Play, game: &OpenGame, state: &AppState) -> String {
    match (game.opponent(), play.shown_opponent(state)) {
        (now, next) if now.is_none_or(|now| now == next) => String::new(),
        (Some(Opponent::Level(now)), Opponent::Level(next)) => {
            t!("play-next-level", level = names::level(now), next = names::level(next))
        }
        _ => t!("play-next-opponent"),
    }
}

fn conclude(view: &mut BoardView, play: &Play, game: &OpenGame, state: &AppState) {
    let (ending, is_duel) = (game.round.ending(), game.round.has_two_players());
    if ending == Some(Ending::Win) || (is_duel && ending == Some(Ending::Loss)) {
        view.mood = Mood::Happy;
    }
    let verdict = match counted_result(game, state) {
        Some((Level::Perfect, Ending::Win)) => {
            view.mood = Mood::Triumphant;
            t!("result-beat-perfect")
        }
        Some((level, Ending::Win)) if is_first_win(level, state) => {
            view.mood = Mood::Triumphant;
            t!("result-first-win", level = names::level(level))
        }
        _ if is_duel => match_news(game, state),
        _ if play.has_lost(game) => finish(view.board.lineup, &view.game),
        _ if ending != Some(Ending::Win) => String::new(),
        _ if game.origin == Origin::Shared => t!("result-shared"),
        _ if game.origin == Origin::Practice => t!("result-practice"),
        _ => String::new(),
    };
    // An even match and another level may both get a button, but the coach mentions only the even match.
    let suggestion = match Suggestion::after_game(play, state) {
        _ if offers_even_match(play, state) => t!("result-even-match"),
        Some(Suggestion::Harder(level)) => t!("result-harder", level = names::level(level)),
        Some(Suggestion::Easier(level)) => t!("result-easier", level = names::level(level)),
        None => String::new(),
    };
    view.coach = Remark::news(&[verdict, rating::note(game, state), suggestion]);
}
