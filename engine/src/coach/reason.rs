//! Short, true things to say about a move.

use crate::{Bitboard, Cell, Column, Outcome, Position, Prospect};

/// A fact about a move that a player can see on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins the game.
    CompletesFour {
        /// The discs in a line, the new one included.
        line: Bitboard,
    },
    /// It leaves open a cell where the opponent completes four.
    LeavesThreat {
        /// That cell.
        threat: Cell,
    },
    /// It lets the opponent complete four directly above it.
    GivesSquareAbove {
        /// The cell above.
        square: Cell,
    },
    /// It threatens to win in two places, and the opponent can block only one.
    TwoThreats {
        /// The cells that complete four.
        threats: Bitboard,
    },
    /// It makes two threats one above the other, so that blocking the lower opens the upper.
    StackedThreats {
        /// The two cells.
        threats: Bitboard,
    },
    /// It takes the cell where the opponent would have completed four.
    Blocks {
        /// The line that it spoils, the new disc included.
        line: Bitboard,
    },
}

impl Reason {
    /// The most telling fact about playing `column`, whose result is `prospect`.
    pub fn on_the_board(position: Position, column: Column, prospect: Prospect) -> Option<Self> {
        let side = position.side_to_move();
        let disc = Bitboard::from(position.landing(column)?);
        let after = position.play(column).ok()?;
        if let Some(Outcome::Won { line, .. }) = after.outcome() {
            return Some(Self::CompletesFour { line });
        }

        let blocks = (position.threats(!side) & disc)
            .any()
            .then(|| Self::Blocks { line: (position.opponent | disc).fours() });
        let dangers = after.immediate_threats(!side);
        if dangers.any() {
            // A block is the right try even where the game is lost anyway.
            return blocks.or_else(|| match (dangers - disc.above()).cells().next() {
                Some(threat) => Some(Self::LeavesThreat { threat }),
                None => dangers.cells().next().map(|square| Self::GivesSquareAbove { square }),
            });
        }

        let threats = after.immediate_threats(side);
        if threats.has_several() && (threats - position.threats(side)).any() {
            return Some(Self::TwoThreats { threats });
        }
        // A stack only explains a move that makes it and wins.
        let stacks = |position: Position| position.threats(side) & position.threats(side).below();
        let lower = (stacks(after) - stacks(position)).first();
        if lower.any() && prospect == Prospect::Win {
            return Some(Self::StackedThreats { threats: lower | lower.above() });
        }
        blocks
    }

    /// The cells to mark on the board.
    pub fn cells(self) -> Bitboard {
        match self {
            Self::CompletesFour { line } | Self::Blocks { line } => line,
            Self::TwoThreats { threats } | Self::StackedThreats { threats } => threats,
            Self::LeavesThreat { threat: cell } | Self::GivesSquareAbove { square: cell } => cell.into(),
        }
    }
}
