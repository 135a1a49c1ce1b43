//! The kinds of slip that lose a player's games. They are plain on the board, so no solver is asked.

use four_engine::{Column, Direction, Game, Position, Puzzle, Side, Theme, Threats, forcing_chain};
use serde::{Deserialize, Serialize};

use crate::model::game::tally::Ending;
use crate::model::record::facts::Facts;

const RECENT_LOSSES: usize = 10;
/// A slip must occur in at least this many losses to count as a habit.
const LEAST_LOSSES: usize = 2;
/// The longest chain that a person is expected to see, in discs of both sides.
const VISIBLE_CHAIN: usize = 7;

/// The variants are in order of how easy they are to mend, which breaks ties between equally common ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Weakness {
    MissedFour,
    UprightBlock,
    AcrossBlock,
    DiagonalBlock,
    UnderThreat,
    TwoThreats,
    Chain,
}

impl Weakness {
    pub(crate) const ALL: [Self; 7] = [
        Self::MissedFour,
        Self::UprightBlock,
        Self::AcrossBlock,
        Self::DiagonalBlock,
        Self::UnderThreat,
        Self::TwoThreats,
        Self::Chain,
    ];

    /// The name used in an address and as a message's selector.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::MissedFour => "missed-four",
            Self::UprightBlock => "upright-block",
            Self::AcrossBlock => "across-block",
            Self::DiagonalBlock => "diagonal-block",
            Self::UnderThreat => "under-threat",
            Self::TwoThreats => "two-threats",
            Self::Chain => "chain",
        }
    }

    pub(crate) fn is_practised_by(self, puzzle: &Puzzle) -> bool {
        match self {
            Self::MissedFour => puzzle.theme == Theme::Finish,
            Self::UprightBlock | Self::AcrossBlock | Self::DiagonalBlock => {
                puzzle.theme == Theme::Block && Self::block_in(puzzle.game.position()) == Some(self)
            }
            Self::UnderThreat => puzzle.theme == Theme::StayOut,
            Self::TwoThreats => puzzle.theme == Theme::TwoThreats,
            Self::Chain => puzzle.theme == Theme::Chain,
        }
    }

    /// The slip that playing `column` makes, if another move would have avoided it.
    fn of_move(position: Position, column: Column) -> Option<Self> {
        let after = position.play(column).ok().filter(|after| !after.is_over())?;
        let can_win = |position: Position| position.immediate_threats(position.side_to_move()).any();
        let chain =
            |position| forcing_chain(position).map(|line| line.len()).filter(|&discs| discs <= VISIBLE_CHAIN);
        let mut others = position.children().map(|(_, other)| other);
        if can_win(position) {
            Some(Self::MissedFour)
        } else if can_win(after) {
            others.any(|other| !can_win(other)).then(|| Self::block_in(position).unwrap_or(Self::UnderThreat))
        } else {
            let weakness = if chain(after)? <= 3 { Self::TwoThreats } else { Self::Chain };
            others.any(|other| !can_win(other) && chain(other).is_none()).then_some(weakness)
        }
    }

    /// The block that the side to move has to make.
    fn block_in(position: Position) -> Option<Self> {
        let other = !position.side_to_move();
        let square = position.immediate_threats(other).cells().next()?;
        Some(match Threats::of(position).direction(other, square)? {
            Direction::Across => Self::AcrossBlock,
            Direction::Diagonal => Self::DiagonalBlock,
            Direction::Upright => Self::UprightBlock,
        })
    }

    fn all_in(game: &Game, side: Side) -> Vec<Self> {
        let own = game.cells().iter().enumerate().filter(|&(played, _)| Side::after(played) == side);
        own.filter_map(|(played, cell)| Self::of_move(game.position_after(played), cell.column)).collect()
    }
}

/// The weakness that showed in the most of some losses, such as the latest to the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CommonestSlip {
    pub weakness: Weakness,
    pub shown_in: usize,
    pub losses: usize,
}

impl CommonestSlip {
    pub(crate) fn of(facts: &Facts) -> Option<Self> {
        *facts.derived(Self::derive)
    }

    fn derive(facts: &Facts) -> Option<Self> {
        let lost = facts.games().rev().filter(|(_, game)| game.counts() && game.ending == Ending::Loss);
        Self::in_losses(
            lost.take(RECENT_LOSSES)
                .map(|(_, game)| (game.moves.game().unwrap_or_default(), game.own_side())),
        )
    }

    /// Each game comes with the side that lost it.
    pub(crate) fn in_losses(losses: impl Iterator<Item = (Game, Side)>) -> Option<Self> {
        let losses = Vec::from_iter(losses.map(|(game, side)| Weakness::all_in(&game, side)));
        let count = |weakness| {
            let shown_in = losses.iter().filter(|slips| slips.contains(&weakness)).count();
            Self { weakness, shown_in, losses: losses.len() }
        };
        let commonest = Weakness::ALL.into_iter().rev().map(count).max_by_key(|slip| slip.shown_in)?;
        (commonest.shown_in >= LEAST_LOSSES).then_some(commonest)
    }
}
