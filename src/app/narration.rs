//! What changes between one view of the board and the next: the disc that falls, its sound, and what is spoken.

use four_engine::{Bitboard, Column};

use super::input::Input;
use crate::machine::action::Action;
use crate::machine::board_view::{BoardView, Mood};
use crate::machine::event::DeviceEvent;
use crate::machine::sound::Sound;
use crate::machine::state::AppState;
use crate::text::{append, t};

/// Why the board changes, which decides how much is heard and said of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChangeCause {
    PlayerActed,
    /// The page is loading, has heard from another tab, or is changing its language.
    CatchingUp,
    Other,
}

impl ChangeCause {
    pub(super) fn of(input: &Input) -> Self {
        match input {
            // `PlayerActed` would dismiss all replies, but dismissing one alert must leave the others.
            // A field that is copied from must stay until the browser has its text.
            Input::Action(Action::Dismiss(_) | Action::Copied(_)) => Self::Other,
            Input::Action(_) | Input::Screen(_) => Self::PlayerActed,
            Input::Device(DeviceEvent::Refresh | DeviceEvent::LanguageChanged) | Input::ScreensLoaded(_) => {
                Self::CatchingUp
            }
            Input::Device(_) => Self::Other,
        }
    }
}

/// Puts `next` on the board, if the screen has one, and returns what a screen reader is to say.
/// `refusal` is the column of a tap that could not be taken.
pub(super) fn show_and_narrate(
    next: Option<BoardView>,
    refusal: Option<Column>,
    cause: ChangeCause,
    state: &mut AppState,
) -> String {
    let mut speech = state.effects.take_announcement();
    let Some(mut view) = next else { return speech };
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
        append(
            &mut speech,
            &if is_full { t!("announce-column-full", column = column) } else { t!("announce-refused") },
        );
    }
    if let Some(cell) = dropped {
        let player = board.lineup.who(!view.game.position().side_to_move()).label();
        append(&mut speech, &t!("announce-drop", player = player, column = cell.column, row = cell.row));
        if cause != ChangeCause::CatchingUp {
            state.sound(Sound::Drop(cell.row.index()));
        }
    }
    let has_changed = dropped.is_some() || view.status != old.status || has_moved;
    if has_changed && view.mood != Mood::Busy && (cause != ChangeCause::CatchingUp || !is_same) {
        append(&mut speech, &t!("announce-status", status = view.status));
    }
    state.board_view = view;
    speech
}
