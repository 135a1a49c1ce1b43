//! What went wrong with a move that a person could have seen.

use four_engine::{Column, Game, Slip, SlipKind};

use super::commentary::Commentary;
use crate::machine::board::ghosts;
use crate::machine::example::{Example, ExampleKind};
use crate::model::game::lineup::{Lineup, about};
use crate::text::t;

pub(crate) fn slip_name(kind: SlipKind) -> String {
    t!("slip-name", kind = kind.name())
}

/// Explains a slip in `column` at the end of `game`. The marks suit the board after that move.
pub(crate) fn explain_slip(lineup: Lineup, game: &Game, column: Column, slip: &Slip) -> Commentary {
    let side = game.position().side_to_move();
    let (mover, other) = (lineup.who(side), lineup.who(!side));
    let (first, moves) = (slip.line.first().copied().unwrap_or(column), slip.line.len().div_ceil(2));
    let mut commentary = Commentary::saying(match slip.kind {
        SlipKind::MissedWin if moves == 1 => about!(mover, "slip-missed-four", column = first),
        SlipKind::MissedWin => about!(mover, "slip-missed-win", column = first, moves = moves),
        SlipKind::MissedBlock => about!(other, "slip-missed-block", column = first),
        SlipKind::UnderThreat => about!(other, "slip-under-threat"),
        SlipKind::AllowedTwoThreats => about!(other, "slip-two-threats", column = first),
        SlipKind::AllowedChain => about!(other, "slip-chain"),
        SlipKind::GaveUpThreat => about!(mover, "slip-gave-up-threat"),
        SlipKind::LeftNoSafeMove => about!(mover, "slip-no-safe-move"),
    });
    commentary.markup.marks = slip.squares;
    let start = if slip.kind == SlipKind::MissedWin { game.clone() } else { game.extended(&[column]) };
    if slip.kind != SlipKind::MissedWin {
        commentary.markup.ghosts = ghosts(start.position(), &slip.line, lineup);
    }
    if slip.line.len() > 1 {
        commentary.example = Some(Example { kind: ExampleKind::Chain, start, line: slip.line.clone() });
    }
    commentary
}
