//! The moves of a game that a player can learn most from.

use super::story::ReviewedMove;
use super::threats::{must_block, safe_moves};
use crate::{Bitboard, Prospect, Side, Story};

const MOST_MOMENTS: usize = 3;

/// Counts of the blocks, fours and errors of one side in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scorecard {
    /// The turns on which it had to block. Turns with a four to make, or with no saving block, do not count.
    pub blocks_needed: usize,
    /// How many of those it made.
    pub blocks_made: usize,
    /// Its turns with a four to make.
    pub fours_offered: usize,
    /// 1 if it won.
    pub fours_made: usize,
    /// Its moves that gave away a win or a draw.
    pub errors: usize,
}

impl Story {
    /// The numbers of these sides' moves that are worth another try, in order of play. Each is a slip, or an error beyond
    /// theory, and has an answer that does more than put off the loss by a move. A slip that repeats comes once.
    pub fn lapses(&self, sides: &[Side]) -> Vec<usize> {
        let mut lapses: Vec<&ReviewedMove> = Vec::new();
        for reviewed in self.moves.iter().filter(|reviewed| sides.contains(&reviewed.side())) {
            let is_turning_point = reviewed.review.grade().is_error() && !reviewed.is_theory();
            let is_new_slip = reviewed.slip.is_some() && !lapses.iter().any(|other| reviewed.repeats(other));
            if is_turning_point || (is_new_slip && !reviewed.is_futile()) {
                lapses.push(reviewed);
            }
        }
        lapses.iter().map(|reviewed| reviewed.number()).collect()
    }

    /// The numbers of up to three of these sides' [`Story::lapses`], of which no two share an idea.
    ///
    /// A position that could still be saved comes first, and then one whose answer can be seen. Among those,
    /// `chance_to_improve` decides, which gives for each lapse how likely a somewhat stronger player is to do better.
    pub fn moments(&self, sides: &[Side], chance_to_improve: impl Fn(usize) -> f64) -> Vec<usize> {
        let mut lapses: Vec<&ReviewedMove> =
            self.lapses(sides).iter().map(|number| &self.moves[number - 1]).collect();
        lapses.sort_by_key(|reviewed| {
            let tenths = (10.0 * chance_to_improve(reviewed.number())).round() as i8;
            let is_lost = reviewed.review.best.prospect() == Prospect::Loss;
            (is_lost, reviewed.slip.is_none(), -tenths, reviewed.difficulty())
        });
        let mut chosen: Vec<&ReviewedMove> = Vec::new();
        for reviewed in lapses {
            if chosen.len() < MOST_MOMENTS && !chosen.iter().any(|other| reviewed.shares_idea(other)) {
                chosen.push(reviewed);
            }
        }
        chosen.iter().map(|reviewed| reviewed.number()).collect()
    }

    /// What this side blocked, won and gave away.
    pub fn scorecard(&self, side: Side) -> Scorecard {
        let mut card = Scorecard::default();
        for ReviewedMove { position, review, column, .. } in self.moves_of(side) {
            let is_played = |cells: Bitboard| usize::from(cells.cells().any(|cell| cell.column == *column));
            if position.can_win_now() {
                card.fours_offered += 1;
                card.fours_made += is_played(position.immediate_threats(side));
            } else if must_block(*position).any() && safe_moves(*position).any() {
                card.blocks_needed += 1;
                card.blocks_made += is_played(must_block(*position));
            }
            card.errors += usize::from(review.grade().is_error());
        }
        card
    }

    fn moves_of(&self, side: Side) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().filter(move |reviewed| reviewed.side() == side)
    }
}
