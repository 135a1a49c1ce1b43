//! What Play shows.

use four_engine::{Game, Level};

use super::machine::{Play, is_against_perfect, is_old_news, opponent_at_hand};
use super::rating;
use super::suggestion::{counted_result, departure, has_beaten_perfect, is_first_win};
use crate::coach::hint::{hint_against, hint_by_rule, hint_of_defence};
use crate::coach::openings::tell_departure;
use crate::coach::reasons::finish;
use crate::coach::threats::show_threats;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::game_in_play;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Lineup, Who, about};
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;
use crate::model::game::tally::Ending;
use crate::model::people::matches::{self, NextGame};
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
    } else if let Some(pairing) = game.round.rival.pairing() {
        lineup = pairing.naming(lineup, &state.profile);
    }
    let computer = !game.round.own_side();
    let status = match lineup.result(position) {
        _ if game.round.is_resigned => lineup.who(computer).victory(),
        Some(result) => result,
        None if is_watching => t!("status-to-move", who = lineup.who(position.side_to_move())),
        None if game.round.awaits_computer() && state.device.has_worker_stalled => t!("status-stalled"),
        None => lineup.who(position.side_to_move()).turn(),
    };
    let mut view = BoardView::new(moves, lineup, status);
    if game.round.is_resigned {
        (view.board.drops, view.colour) = (Drops::Closed, Some(lineup.colour(computer)));
    }
    if play.is_paused(game) {
        (view.board.drops, view.coach) = (Drops::Closed, t!("play-paused").into());
    } else if game.round.is_over() {
        if !is_watching && !is_old_news(game, state) {
            conclude(&mut view, play, game, state);
        }
    } else if game.round.awaits_computer() {
        (view.board.drops, view.mood) = (Drops::Waiting, Mood::Busy);
    } else if play.is_hinted(game) {
        (hint_by_rule(lineup, &view.game).filter(|_| is_against_perfect(game)))
            .or_else(|| {
                hint_of_defence(lineup, &view.game)
                    .filter(|_| game.round.rival.level() != Some(Level::Perfect))
            })
            .unwrap_or_else(|| hint_against(opponent_at_hand(game, state), lineup, &view.game, state))
            .show_on(&mut view);
        view.board.show_verdicts(position, &state.knowledge);
    } else if state.preferences().verdicts && game.round.allows_help() {
        view.board.show_verdicts(position, &state.knowledge);
    }
    if game.round.is_over() {
        return view;
    }
    if view.coach.sentence.is_empty() {
        view.coach = Remark::news(&[
            duel_note(game, state),
            next_opponent(play, game, state),
            rating::note(game, state),
        ]);
    }
    if (game.shows_threats && game.round.allows_help()) || game.round.helper().is_some() {
        show_threats(&mut view);
    }
    view
}

/// Explains a board that is not empty at the start, or a score that already counts the game on it.
fn duel_note(game: &OpenGame, state: &AppState) -> String {
    if game.round.rival.pairing().is_some() && state.profile.facts.game(game.result_id).is_some() {
        t!("duel-ending-stands")
    } else if game.round.given_discs > 0 && !game.round.has_moves() {
        t!("fair-start-note")
    } else {
        String::new()
    }
}

/// Says who has won a match of several games, or else who starts the next game.
fn match_news(game: &OpenGame, state: &AppState) -> String {
    let (Some(pairing), facts) = (game.round.rival.pairing(), &state.profile.facts) else {
        return String::new();
    };
    let name = |colour| pairing.name(colour, &state.profile);
    if let Some(winner) = pairing.winner(matches::score(pairing, facts)).filter(|_| pairing.wins_needed > 1) {
        return t!("duel-match-won", player = name(winner));
    }
    let yellow_starts = NextGame::continuing(pairing, facts)
        .map_or_else(|| game_in_play::yellow_starts_match(pairing, state), |next| next.yellow_starts);
    t!("duel-next-start", player = name(Colour::ALL[usize::from(yellow_starts)]))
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
    if let Some(departure) = departure(game, state) {
        view.coach = tell_departure(departure).into();
        view.board.markup.marks = view.game.cells()[departure.number - 1].into();
        return;
    }
    let verdict = match counted_result(game, state) {
        _ if has_beaten_perfect(game, state) => {
            view.mood = Mood::Crowned;
            t!("result-beat-perfect")
        }
        Some((Level::Perfect, Ending::Win)) => t!("result-beat-perfect-helped"),
        Some((level, Ending::Win)) if is_first_win(level, state) => {
            view.mood = Mood::Triumphant;
            t!("result-first-win", level = names::level(level))
        }
        _ if is_duel => match_news(game, state),
        _ if game.round.is_resigned => about!(Who::You, "story-resigned"),
        _ if play.has_lost(game) => finish(view.board.lineup, &view.game),
        _ if ending != Some(Ending::Win) => String::new(),
        _ if game.origin == Origin::Shared => t!("result-shared"),
        _ if game.origin == Origin::Practice => t!("result-practice"),
        _ => String::new(),
    };
    // The score bar shows how the rating has changed, so that is put into words only if there is nothing else to say.
    view.coach = if verdict.is_empty() { rating::note(game, state) } else { verdict }.into();
}
