//! The threats on a board, as marks and in words.

use four_engine::{Column, Position};

use crate::machine::board::BoardModel;
use crate::machine::board_view::BoardView;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, about};
use crate::text::{names, t};

/// Marks and lists the threats, if the player has turned them on for Analyse and Review.
pub(crate) fn show_threats_if_chosen(view: &mut BoardView, state: &AppState) {
    if state.preferences().threats {
        show_threats(view);
    }
}

pub(crate) fn show_threats(view: &mut BoardView) {
    let position = view.game.position();
    if !position.is_over() {
        view.board.show_threats(position);
        view.threats = threat_list(&view.board, position);
    }
}

fn threat_list(board: &BoardModel, position: Position) -> Vec<String> {
    let mut list = Vec::new();
    for colour in Colour::ALL {
        let (who, threats) = (board.lineup.player(colour), board.threats[colour as usize]);
        for cell in threats.squares.cells() {
            list.push(if position.landing(cell.column) == Some(cell) {
                about!(who, "threat-now", square = names::square(cell))
            } else {
                about!(who, "threat-at", square = names::square(cell))
            });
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
