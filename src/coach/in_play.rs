//! What the coach does in a game against the computer.

use super::hint::show_hint_against;
use super::reasons::finish;
use crate::machine::state::PlayCoach;

/// Play calls it only through the context, or the coach is in the first wasm file.
pub(crate) const PLAY_COACH: PlayCoach =
    PlayCoach { show_hint: show_hint_against, tell_ending: |view| finish(view.board.lineup, &view.game) };
