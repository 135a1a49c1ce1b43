//! The moves of a game that a player can learn most from.

use super::story::{NEAR_WIN_MOVES, ReviewedMove};
use super::threats::{must_block, safe_moves};
use crate::{Bitboard, Cell, Grade, Side, Story, Verdict};

const MOST_MOMENTS: usize = 3;

/// In a game that was lost in the opening or from the start, the loser's move from which the loss
/// could be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstSight {
    /// The number of the move, from 1.
    pub at: usize,
    /// After it the winner could force four in so many moves.
    pub moves_left: u8,
    /// The square on which the game was won, if the winner's next move made it a threat.
    /// Otherwise the win was near enough to be worked out.
    pub threat: Option<Cell>,
}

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
    /// The move from which the loss could be seen; `None` unless the game was lost in the opening or from the
    /// start.
    pub fn first_sight(&self) -> Option<FirstSight> {
        let (loser, threat) = (!self.winner?, self.winning_threat?);
        let lost_at = match self.last_chance {
            Some(chance) => chance.is_theory.then_some(chance.at)?,
            None => 0,
        };
        self.moves_of(loser).filter(|reviewed| reviewed.number() > lost_at).find_map(|reviewed| {
            let Verdict::LosesIn(moves_left) = reviewed.review.played.verdict(reviewed.position) else {
                return None;
            };
            let threat = (threat.made_at == reviewed.number() + 1).then_some(threat.square);
            let is_visible = threat.is_some() || moves_left <= NEAR_WIN_MOVES;
            is_visible.then_some(FirstSight { at: reviewed.number(), moves_left, threat })
        })
    }

    /// The numbers of these sides' moves that are worth another try, in order of play: slips, each
    /// once, errors beyond theory, and the loser's last chance.
    pub fn lapses(&self, sides: &[Side]) -> Vec<usize> {
        let mut lapses: Vec<&ReviewedMove> = Vec::new();
        for reviewed in self.moves.iter().filter(|reviewed| sides.contains(&reviewed.side())) {
            let is_turning_point = reviewed.review.grade().is_error() && !reviewed.is_theory();
            let is_last_chance = self.last_chance.is_some_and(|chance| chance.at == reviewed.number());
            let is_new_slip = reviewed.slip.is_some() && !lapses.iter().any(|other| reviewed.repeats(other));
            if is_turning_point || is_last_chance || is_new_slip {
                lapses.push(reviewed);
            }
        }
        lapses.iter().map(|reviewed| reviewed.number()).collect()
    }

    /// The numbers of up to three moves of these sides to try again. A loser always has one, and has
    /// the last chance among them if there was any.
    ///
    /// `chance_to_improve` gives, for each of [`Story::lapses`], how likely a somewhat stronger player is to do
    /// better. The likeliest comes first, and the same slip does not come twice.
    pub fn moments(&self, sides: &[Side], chance_to_improve: impl Fn(usize) -> f64) -> Vec<usize> {
        let mut lapses: Vec<&ReviewedMove> =
            self.lapses(sides).iter().map(|number| &self.moves[number - 1]).collect();
        lapses.sort_by_key(|reviewed| {
            let tenths = (10.0 * chance_to_improve(reviewed.number())).round() as i8;
            (reviewed.is_theory(), reviewed.is_futile(), -tenths, reviewed.difficulty())
        });
        let has_loser = self.winner.is_some_and(|winner| sides.contains(&!winner));
        let last_chance = self.last_chance.filter(|_| has_loser).map(|chance| &self.moves[chance.at - 1]);
        let sight = self.first_sight().filter(|_| has_loser).map(|sight| &self.moves[sight.at - 1]);

        let mut chosen: Vec<&ReviewedMove> = last_chance.into_iter().chain(sight).collect();
        for reviewed in &lapses {
            if chosen.len() < MOST_MOMENTS && !chosen.iter().any(|other| reviewed.repeats(other)) {
                chosen.push(reviewed);
            }
        }
        let rank = |reviewed: &&ReviewedMove| {
            lapses.iter().position(|lapse| lapse == reviewed).unwrap_or(lapses.len())
        };
        let has_nothing_to_find =
            |reviewed: &ReviewedMove| reviewed.is_theory() || reviewed.review.grade() == Grade::Best;
        chosen.sort_by_key(|reviewed| (has_nothing_to_find(reviewed), rank(reviewed)));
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
