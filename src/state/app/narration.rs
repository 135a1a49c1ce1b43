//! What changes between one stage and the next: the disc that falls, its sound, and what is spoken.

use four_engine::{Bitboard, Column};

use super::App;
use crate::state::Sound;
use crate::state::stage::Mood;
use crate::text::{append, t};

impl App {
    /// `refusal` is a full column that was tapped.
    pub(super) fn restage(&mut self, refusal: Option<Column>, is_players: bool, is_quiet: bool) {
        let next = self.next_stage();
        let old = std::mem::replace(&mut self.stage, next);
        let (before, board) = (&old.board, &mut self.stage.board);
        let is_same = board.discs == before.discs;
        let is_one_more =
            board.moves.len() == before.moves.len() + 1 && board.moves.starts_with(&before.moves);
        let dropped = board.last.filter(|_| is_one_more && board.cast == before.cast);

        board.fallen = match dropped {
            Some(cell) => before.fallen | cell.into(),
            None if is_same => before.fallen,
            None => Bitboard::EMPTY,
        };
        board.refusal = match refusal {
            Some(column) => Some((column, before.refusal.map_or(0, |refusal| refusal.1.wrapping_add(1)))),
            None => before.refusal.filter(|_| is_same),
        };

        let mut speech = std::mem::take(&mut self.cx.news);
        if let Some(column) = refusal {
            append(&mut speech, &t!("news-column-full", column = column));
        }
        if let Some(cell) = dropped {
            let player = board.cast.who(!self.stage.game.position().side_to_move()).label();
            append(&mut speech, &t!("news-drop", player = player, column = cell.column, row = cell.row));
            if !is_quiet {
                self.cx.sound(Sound::Drop(cell.row.index()));
            }
        }
        let is_news = dropped.is_some()
            || self.stage.status != old.status
            || (self.stage.game != old.game && is_players);
        if is_news && self.stage.mood != Mood::Busy && (!is_quiet || !is_same) {
            append(&mut speech, &t!("news-status", status = self.stage.status));
        }
        if !speech.is_empty() {
            // A screen reader speaks only what has changed, so a repeat differs by a space.
            self.speech = if speech == self.speech { speech + "\u{a0}" } else { speech };
        }
    }
}
