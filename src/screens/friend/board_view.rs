//! What the board of a game by link shows. It has no advice.

use super::machine::FriendBoard;
use crate::machine::board::Drops;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Lineup, Who, about};
use crate::model::game::tally::Ending;
use crate::model::people::friend::arrival::waiting_rematch;
use crate::model::people::friend::games::{FriendGame, LinkPhase};
use crate::model::people::friend::names::named_friend;
use crate::text::t;

pub(super) fn of(board: &FriendBoard, state: &AppState) -> BoardView {
    let game = &board.shown;
    if board.asks_whose() {
        let mut view =
            BoardView::new(game.game.clone(), Lineup::colours(game.key.lineup().blue), t!("status-whose"));
        (view.board.drops, view.colour, view.coach) = (Drops::Closed, None, t!("friend-whose").into());
        return view;
    }
    let (mut view, phase) = (BoardView::new(game.game.clone(), game.lineup(), status(game)), game.phase());
    if phase != LinkPhase::YourTurn {
        view.board.drops = Drops::Closed;
    }
    match game.ending_for_blue() {
        Some(ending) => view.colour = ending.winner(),
        None if phase == LinkPhase::ToSend => view.colour = Some(game.colour),
        None => {}
    }
    if game.ending() == Some(Ending::Win) && !game.has_unknown_side() {
        view.mood = Mood::Happy;
    }
    let [next_step, more] = next_step(game, state);
    let dispute = if game.is_disputed { t!("friend-disputed") } else { String::new() };
    view.coach = Remark::news(&[ending_note(game, state), next_step, more, dispute]);
    view
}

fn status(game: &FriendGame) -> String {
    let winner = game.ending_for_blue().and_then(Ending::winner);
    match (game.ending(), game.phase()) {
        (Some(Ending::Draw), _) => t!("status-draw"),
        (Some(Ending::Loss), _) if !game.has_unknown_side() => t!("status-lost"),
        (Some(_), _) => game.lineup().player(winner.unwrap_or_default()).victory(),
        (None, LinkPhase::YourTurn) => Who::You.turn(),
        (None, LinkPhase::ToSend) => t!("status-send"),
        (None, LinkPhase::Waiting | LinkPhase::Over) => t!("status-sent"),
    }
}

/// How the game has ended, if the board does not show it.
fn ending_note(game: &FriendGame, state: &AppState) -> String {
    let friend = named_friend(game, &state.profile.facts).filter(|_| !game.has_unknown_side());
    let lineup = game.lineup().naming(game.colour.other(), friend);
    match game.resigned {
        [true, true] => t!("friend-both-resigned"),
        [false, false] if game.ended_elsewhere.is_some() => t!("friend-ended-elsewhere"),
        [false, false] => String::new(),
        [_, by_yellow] => about!(lineup.player(Colour::ALL[usize::from(by_yellow)]), "story-resigned"),
    }
}

/// What to do now, and a remark on it.
fn next_step(game: &FriendGame, state: &AppState) -> [String; 2] {
    let (played, only) = (game.line().played(), |sentence| [sentence, String::new()]);
    let last = game.game.cells().last().filter(|_| played > 0);
    let is_fair_opening = game.key.given_discs > 0 && played <= 1;
    let fair_start = if is_fair_opening { t!("fair-start-note") } else { String::new() };
    match (game.phase(), last) {
        (LinkPhase::YourTurn, None) if game.key.round == 0 => [t!("friend-begin"), fair_start],
        (LinkPhase::YourTurn, None) => [t!("friend-you-start"), fair_start],
        (LinkPhase::YourTurn, Some(cell)) => [t!("friend-moved", column = cell.column), fair_start],
        (LinkPhase::ToSend, _) if game.ending().is_some() => only(t!("friend-send-ending")),
        (LinkPhase::ToSend, None) => only(t!("friend-invite")),
        (LinkPhase::ToSend, Some(_)) => [t!("friend-send"), t!("friend-may-undo")],
        (LinkPhase::Waiting, _) => only(t!("friend-wait")),
        (LinkPhase::Over, _) if waiting_rematch(game, &state.profile.facts).is_some() => {
            only(t!("friend-rematch-waits"))
        }
        (LinkPhase::Over, _) if game.has_unknown_side() => only(t!("friend-which-side")),
        (LinkPhase::Over, _) => only(t!("friend-over")),
    }
}
