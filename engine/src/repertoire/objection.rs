//! Why the rule's move is not the one to play at an exception.

use crate::{Bitboard, Cell, Column, Position};

/// The rule's move, and a reply after which the win is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objection {
    /// The rule's move.
    pub by_rule: Column,
    /// The reply to it.
    pub reply: Column,
}

/// What the reply of an [`Objection`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ObjectionKind {
    /// It threatens four on each of these squares at once.
    TwoThreats(Bitboard),
    /// It makes a threat on these squares, which cannot be played yet.
    Threat(Bitboard),
    /// It takes its square.
    Takes,
}

impl Objection {
    /// Where the reply lands. `position` is the one before the rule's move.
    pub fn square(self, position: Position) -> Option<Cell> {
        position.play(self.by_rule).ok()?.landing(self.reply)
    }

    /// What the reply does; `None` if either move cannot be played in `position`.
    pub fn kind(self, position: Position) -> Option<ObjectionKind> {
        let (side, after) =
            (!position.side_to_move(), position.play(self.by_rule).ok()?.play(self.reply).ok()?);
        let (urgent, made) = (after.immediate_threats(side), after.threats(side) - position.threats(side));
        Some(match made - urgent {
            _ if urgent.has_several() => ObjectionKind::TwoThreats(urgent),
            lasting if lasting.any() => ObjectionKind::Threat(lasting),
            _ => ObjectionKind::Takes,
        })
    }

    pub(super) fn mirrored(self) -> Self {
        Self { by_rule: self.by_rule.mirrored(), reply: self.reply.mirrored() }
    }
}
