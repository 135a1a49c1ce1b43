//! The message that goes into a chat with a link.

use four_engine::{Cell, Column, Row};

use crate::machine::board::BoardModel;
use crate::machine::command::SharedLink;
use crate::machine::state::AppState;
use crate::model::game::lineup::Colour;
use crate::model::game::tally::Ending;
use crate::model::people::friend::games::FriendGame;
use crate::model::people::friend::link::FriendLink;
use crate::text::t;

pub(super) fn of(game: &FriendGame, state: &AppState) -> SharedLink {
    let board = BoardModel::new(&game.game, game.lineup());
    let words = match (game.ending(), board.last.filter(|_| game.line().played() > 0)) {
        _ if game.has_resigned(game.colour) => t!("message-resign"),
        (_, None) => t!("message-rematch"),
        (None, Some(cell)) => t!("message-move", column = cell.column, colour = game.colour.other().name()),
        (Some(Ending::Draw), _) => t!("message-draw"),
        (Some(_), _) => t!("message-win"),
    };
    SharedLink {
        text: format!("{words}\n{}", emoji(&board)),
        fragment: FriendLink::for_friend(game, &state.profile.facts).route().fragment(),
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
