//! Errors that a person could have seen, whatever the result under perfect play.

use super::chain::{chain_starting, final_four, forcing_chain, replay};
use super::threats::{columns, must_block, safe_moves};
use crate::{Bitboard, Column, ColumnScores, MoveReview, Position, Prospect, Verdict};

/// A move that loses anyway is a slip only where another lasts this many moves longer.
const CLEARLY_LONGER: u8 = 3;
/// The most moves of its own in a chain that a person is expected to see.
const VISIBLE_CHAIN_MOVES: usize = 4;

/// What was overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlipKind {
    /// It passes over a win in one or two, or gives up a win that a short chain would have taken.
    MissedWin,
    /// It leaves open the square where the opponent completes four.
    MissedBlock,
    /// It lets the opponent complete four directly above it.
    UnderThreat,
    /// It lets the opponent make two threats at once, side by side or stacked.
    AllowedTwoThreats,
    /// It lets the opponent win by a short chain.
    AllowedChain,
    /// It lands under the mover's own threat, which is then blocked, and the win is gone.
    GaveUpThreat,
    /// After the opponent's next move, every move is under a threat.
    LeftNoSafeMove,
}

impl SlipKind {
    /// Its name in lower case, such as `missed-win`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::UnderThreat => "under-threat",
            Self::AllowedTwoThreats => "allowed-two-threats",
            Self::AllowedChain => "allowed-chain",
            Self::GaveUpThreat => "gave-up-threat",
            Self::LeftNoSafeMove => "left-no-safe-move",
        }
    }
}

/// A visible error. A best move never is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    /// What was overlooked.
    pub kind: SlipKind,
    /// The four that ends a missed win or an allowed chain; otherwise the threats concerned.
    pub squares: Bitboard,
    /// A missed win, from the position before the move. Otherwise the opponent's punishment, from
    /// the position after it.
    pub line: Vec<Column>,
}

impl Slip {
    /// The slip in playing `column`, if it is one.
    pub fn of(position: Position, column: Column, review: MoveReview) -> Option<Self> {
        let after = position.play(column).ok()?;
        if review.played >= review.best || after.opponent.has_four() {
            return None;
        }
        let best = review.best.verdict(position);
        let ignored_threat = after.can_win_now() && must_block(position).any();
        if best == Verdict::WinsIn(1) || best == Verdict::WinsIn(2) && !ignored_threat {
            let line = forcing_chain(position).filter(|line| line.len() <= 3);
            return Some(Self::missed_win(
                position,
                line.or_else(|| zugzwang_line(position, review.best_column))?,
            ));
        }
        if let Some(slip) = Self::loss_in_one(position, after) {
            return Some(slip);
        }

        let is_error = review.grade().is_error();
        let lost_win = is_error && review.best.prospect() == Prospect::Win;
        // A loss in so many moves matters only if the best move was clearly better.
        let matters = |moves: usize| match best {
            Verdict::LosesIn(longest) => usize::from(longest) >= moves + usize::from(CLEARLY_LONGER),
            _ => true,
        };
        let chain = visible(forcing_chain(after));
        if review.played.verdict(position) == Verdict::LosesIn(2) {
            return Self::loss_in_two(after, chain).filter(|_| matters(2));
        }
        if lost_win && let Some(line) = visible(forcing_chain(position)) {
            return Some(Self::missed_win(position, line));
        }
        let spent = must_block(after) & position.threats(position.side_to_move());
        if lost_win && spent.any() {
            return Some(Self { kind: SlipKind::GaveUpThreat, squares: spent, line: vec![column] });
        }
        let line = chain.filter(|line| matters(line.len().div_ceil(2)))?;
        Some(Self { kind: SlipKind::AllowedChain, squares: final_four(after, &line), line })
    }

    /// Whether `column` is a right answer in the position where this slip was made: it keeps the best
    /// result and is no slip itself. After a missed win it must win as plainly, and after an allowed
    /// chain it must allow no short one.
    pub(super) fn is_mended_by(&self, position: Position, column: Column, scores: &ColumnScores) -> bool {
        let (Ok(after), Some(review)) =
            (position.play(column), MoveReview::from_scores(position, column, scores))
        else {
            return false;
        };
        if review.grade().is_error() || Self::of(position, column, review).is_some() {
            return false;
        }
        match self.kind {
            _ if review.played == review.best => true,
            SlipKind::MissedWin => {
                chain_starting(position, &[column]).is_some_and(|line| line.len() <= self.line.len())
            }
            SlipKind::AllowedChain | SlipKind::AllowedTwoThreats => visible(forcing_chain(after)).is_none(),
            _ => true,
        }
    }

    fn missed_win(position: Position, line: Vec<Column>) -> Self {
        Self { kind: SlipKind::MissedWin, squares: final_four(position, &line), line }
    }

    fn loss_in_one(position: Position, after: Position) -> Option<Self> {
        let wins = after.immediate_threats(after.side_to_move());
        let ignored = wins & position.playable();
        let (kind, squares) =
            if ignored.any() { (SlipKind::MissedBlock, ignored) } else { (SlipKind::UnderThreat, wins) };
        Some(Self { kind, squares, line: vec![columns(squares).next()?] })
    }

    fn loss_in_two(after: Position, chain: Option<Vec<Column>>) -> Option<Self> {
        let (kind, line) = match chain.filter(|line| line.len() == 3) {
            Some(line) => (SlipKind::AllowedTwoThreats, line),
            None => (
                SlipKind::LeftNoSafeMove,
                after.children().find_map(|(column, _)| zugzwang_line(after, column))?,
            ),
        };
        let cornered = replay(after, &line[..1]).0;
        let (threats, urgent) = (cornered.threats(after.side_to_move()), must_block(cornered));
        let squares = match kind {
            SlipKind::LeftNoSafeMove => threats & cornered.playable().above(),
            _ if urgent.has_several() => urgent,
            _ => urgent | urgent.above(),
        };
        Some(Self { kind, squares, line })
    }
}

fn visible(chain: Option<Vec<Column>>) -> Option<Vec<Column>> {
    chain.filter(|line| line.len() < 2 * VISIBLE_CHAIN_MOVES)
}

/// If `column` leaves the opponent no safe move, returns that column, one of the replies and the winning move.
fn zugzwang_line(position: Position, column: Column) -> Option<Vec<Column>> {
    let after = position.play(column).ok()?;
    if after.can_win_now() || safe_moves(after).any() {
        return None;
    }
    let (reply, last) = after.children().next()?;
    Some(vec![column, reply, columns(last.immediate_threats(last.side_to_move())).next()?])
}
