//! The threats on a board, as marks and in words.

use four_engine::Column;

use crate::model::board::BoardModel;
use crate::model::context::Context;
use crate::model::lineup::{Colour, about};
use crate::model::names;
use crate::model::stage::Stage;
use crate::text::t;

/// For the screens on which the player can turn them on.
pub(crate) fn show_threats_if_chosen(stage: &mut Stage, cx: &Context) {
    let position = stage.game.position();
    if cx.preferences().threats && !position.is_over() {
        stage.board.show_threats(position);
        stage.threats = threat_list(&stage.board);
    }
}

fn threat_list(board: &BoardModel) -> Vec<String> {
    let mut list = Vec::new();
    for colour in Colour::ALL {
        let (who, threats) = (board.lineup.player(colour), board.threats[colour as usize]);
        for cell in threats.squares.cells() {
            let whose = board.lineup.player(board.row_owner(cell.row)).benefit();
            list.push(about!(who, "threat-at", square = names::square(cell), whose = whose));
        }
        for column in Column::ALL.into_iter().filter(|column| threats.unsafe_columns[column.index()]) {
            list.push(about!(who, "threat-stay-out", column = column));
        }
    }
    if list.is_empty() {
        list.push(t!("threat-none"));
    }
    list
}
