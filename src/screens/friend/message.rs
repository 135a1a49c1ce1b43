//! The message that goes into a chat with a link.

use crate::machine::board::BoardModel;
use crate::machine::command::SharedLink;
use crate::machine::state::AppState;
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
        text: format!("{words}\n{}", board.emoji()),
        fragment: FriendLink::for_friend(game, &state.profile.facts).route().fragment(),
    }
}
