//! What the board of a game by link shows, and the message that goes with its link. Neither has any advice.

use four_engine::{Cell, Column, Row};

use crate::machine::board::{BoardModel, Drops};
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::command::SharedLink;
use crate::machine::remark::Remark;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::tally::Ending;
use crate::model::people::friend::games::{FriendGame, LinkPhase};
use crate::model::people::friend::names::link_to;
use crate::text::t;

pub(super) fn of(game: &FriendGame, state: &AppState) -> BoardView {
    let phase = game.phase();
    let status = match (game.ending(), phase) {
        (Some(Ending::Win), _) => t!("status-won", who = Who::You),
        (Some(Ending::Loss), _) => t!("status-lost"),
        (Some(Ending::Draw), _) => t!("status-draw"),
        (None, LinkPhase::YourTurn) => t!("status-turn", who = Who::You),
        (None, LinkPhase::ToSend) => t!("status-send"),
        (None, LinkPhase::Waiting | LinkPhase::Over) => t!("status-sent"),
    };
    let mut view = BoardView::new(game.game.clone(), game.lineup(), status);
    if phase != LinkPhase::YourTurn {
        view.board.drops = Drops::Closed;
    }
    match (game.ending(), phase) {
        (Some(Ending::Win), _) => view.mood = Mood::Happy,
        (None, LinkPhase::ToSend) => view.colour = Some(game.colour),
        _ => {}
    }
    let only = |sentence| [sentence, String::new()];
    let [next_step, more] = match (phase, view.board.last) {
        (LinkPhase::YourTurn, None)
            if game.key.round == 0 && state.profile.facts.get(game.id()).is_none() =>
        {
            only(t!("friend-begin"))
        }
        (LinkPhase::YourTurn, None) => only(t!("friend-you-start")),
        (LinkPhase::YourTurn, Some(cell)) => only(t!("friend-moved", column = cell.column)),
        (LinkPhase::ToSend, None) => only(t!("friend-invite")),
        (LinkPhase::ToSend, Some(_)) if game.ending().is_some() => only(t!("friend-send-ending")),
        (LinkPhase::ToSend, Some(_)) => [t!("friend-send"), t!("friend-may-undo")],
        (LinkPhase::Waiting, _) => only(t!("friend-wait")),
        (LinkPhase::Over, _) => only(t!("friend-over")),
    };
    let dispute = if game.is_disputed { t!("friend-disputed") } else { String::new() };
    view.coach = Remark::news(&[next_step, more, dispute]);
    view
}

pub(super) fn message(game: &FriendGame, state: &AppState) -> SharedLink {
    let board = BoardModel::new(&game.game, game.lineup());
    let words = match (game.ending(), board.last) {
        (_, None) => t!("message-rematch"),
        (None, Some(cell)) => t!("message-move", column = cell.column, colour = game.colour.other().name()),
        (Some(Ending::Draw), _) => t!("message-draw"),
        (Some(_), _) => t!("message-win"),
    };
    SharedLink {
        text: format!("{words}\n{}", emoji(&board)),
        fragment: link_to(game, &state.profile).route().fragment(),
    }
}

/// Draws the board in emoji. The last disc played is a square.
fn emoji(board: &BoardModel) -> String {
    let symbol = |cell| match (board.disc(cell), board.last == Some(cell)) {
        (None, _) => '⚪',
        (Some(Colour::Blue), false) => '🔵',
        (Some(Colour::Blue), true) => '🟦',
        (Some(Colour::Yellow), false) => '🟡',
        (Some(Colour::Yellow), true) => '🟨',
    };
    let line = |row| Column::ALL.map(|column| symbol(Cell { column, row })).into_iter().chain(['\n']);
    Row::ALL.into_iter().rev().flat_map(line).collect()
}
