//! What carries over from one view of the board to the next: the discs that fall, their sound, and what stays open.

use four_engine::{Bitboard, Column};

use super::input::ChangeCause;
use crate::machine::board_view::BoardView;
use crate::machine::sound::Sound;
use crate::machine::state::AppState;
use crate::text::t;

/// Puts `view` on the board. `refusal` is the column of a tap that could not be taken.
pub(super) fn show(mut view: BoardView, refusal: Option<Column>, cause: ChangeCause, state: &mut AppState) {
    let old = std::mem::take(&mut state.board_view);
    // A change of language rewords the sentence, but must not close its detail.
    let says_the_same = view.coach.sentence == old.coach.sentence || cause == ChangeCause::CatchingUp;
    view.shows_detail = old.shows_detail && says_the_same && view.game == old.game;
    // The computer's reply must not close More under the player's finger.
    let has_moved = view.game != old.game && cause == ChangeCause::PlayerActed;
    view.shows_more = old.shows_more && !has_moved && view.question.is_none();
    let (before, board) = (&old.board, &mut view.board);
    let is_same = board.discs == before.discs;
    let is_one_more = board.moves.len() == before.moves.len() + 1 && board.moves.starts_with(&before.moves);
    let dropped = board.last.filter(|_| is_one_more && board.lineup == before.lineup);

    board.fallen = match dropped {
        Some(cell) => before.fallen | cell.into(),
        None if is_same => before.fallen,
        None => Bitboard::EMPTY,
    };
    board.refusal = match refusal {
        Some(column) => Some((column, before.refusal.map_or(0, |refusal| refusal.1.wrapping_add(1)))),
        None => before.refusal.filter(|_| is_same || (dropped.is_some() && cause == ChangeCause::Other)),
    };

    if let Some(column) = refusal {
        let is_full = !board.open_columns[column.index()];
        state.announce(&if is_full {
            t!("announce-column-full", column = column)
        } else {
            t!("announce-refused")
        });
    }
    if let Some((cell, colour)) = dropped.and_then(|cell| Some((cell, board.disc(cell)?)))
        && cause != ChangeCause::CatchingUp
    {
        state.sound(Sound::Drop(cell, colour));
    }
    state.board_view = view;
}
