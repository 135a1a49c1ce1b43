//! What changes between one stage and the next: the disc that falls, its sound, and what is spoken.

use four_engine::{Bitboard, Column};

use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::input::{DeviceEvent, Input};
use crate::model::sound::Sound;
use crate::model::stage::{Mood, Stage};
use crate::text::{append, t};

/// Why the stage changes, which decides how much is made of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    PlayerActed,
    /// The page loads, hears of another tab, or changes its language.
    CatchingUp,
    Other,
}

impl Occasion {
    pub(super) fn of(input: &Input) -> Self {
        match input {
            // Dismissing one notice leaves the others.
            Input::Player(Action::Dismiss(_)) => Self::Other,
            Input::Player(_) => Self::PlayerActed,
            Input::Device(
                DeviceEvent::Refresh
                | DeviceEvent::FrameDrawn
                | DeviceEvent::LanguageChanged
                | DeviceEvent::ScreensAnswered,
            ) => Self::CatchingUp,
            Input::Device(_) => Self::Other,
        }
    }
}

/// Puts `next` on the board, if the screen has one, and returns what a screen reader is to say.
/// `refusal` is a full column that was tapped.
pub(super) fn restage(
    next: Option<Stage>,
    refusal: Option<Column>,
    occasion: Occasion,
    cx: &mut Context,
) -> String {
    let mut speech = std::mem::take(&mut cx.announcement);
    let Some(mut stage) = next else { return speech };
    let old = std::mem::take(&mut cx.stage);
    // Another language has other words for the same thing.
    let says_the_same = stage.coach.sentence == old.coach.sentence || occasion == Occasion::CatchingUp;
    stage.shows_detail = old.shows_detail && says_the_same && stage.game == old.game;
    let (before, board) = (&old.board, &mut stage.board);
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
        None => before.refusal.filter(|_| is_same),
    };

    if let Some(column) = refusal {
        append(&mut speech, &t!("announce-column-full", column = column));
    }
    if let Some(cell) = dropped {
        let player = board.lineup.who(!stage.game.position().side_to_move()).label();
        append(&mut speech, &t!("announce-drop", player = player, column = cell.column, row = cell.row));
        if occasion != Occasion::CatchingUp {
            cx.sound(Sound::Drop(cell.row.index()));
        }
    }
    let has_changed = dropped.is_some()
        || stage.status != old.status
        || (stage.game != old.game && occasion == Occasion::PlayerActed);
    if has_changed && stage.mood != Mood::Busy && (occasion != Occasion::CatchingUp || !is_same) {
        append(&mut speech, &t!("announce-status", status = stage.status));
    }
    cx.stage = stage;
    speech
}
