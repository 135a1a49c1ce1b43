//! What a game has to teach one of its players.

use super::story::{Judged, MOST_MOMENTS, NEAR_WIN_MOVES};
use super::threats::{must_block, safe_moves};
use crate::{Cell, Grade, Side, Story, Verdict};

/// In a game that was lost in the opening or from the start, the loser's move from which the loss
/// could be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstSight {
    /// Its number.
    pub at: usize,
    /// After it the winner could force four in so many moves.
    pub moves_left: u8,
    /// The square on which the game was won, if the winner's next move made it a threat.
    /// Otherwise the win was near enough to be worked out.
    pub threat: Option<Cell>,
}

/// How a side met the tests of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scorecard {
    /// Its turns with a threat to block, where the block did not lose at once and it had no four of its own.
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
    /// `None` unless the game was lost in the opening or from the start.
    pub fn first_sight(&self) -> Option<FirstSight> {
        let (loser, threat) = (!self.winner?, self.winning_threat?);
        let lost_at = match self.last_chance {
            Some(chance) => chance.is_theory.then_some(chance.at)?,
            None => 0,
        };
        self.moves_of(loser).filter(|judged| judged.number() > lost_at).find_map(|judged| {
            let Verdict::LosesIn(moves_left) = judged.review.played.verdict(judged.position) else {
                return None;
            };
            let threat = (threat.made_at == judged.number() + 1).then_some(threat.square);
            let is_visible = threat.is_some() || moves_left <= NEAR_WIN_MOVES;
            is_visible.then_some(FirstSight { at: judged.number(), moves_left, threat })
        })
    }

    /// The numbers of these sides' moves that are worth another try, in order of play: slips, each
    /// once, errors beyond theory, and the loser's last chance.
    pub fn lapses(&self, sides: &[Side]) -> Vec<usize> {
        let mut lapses: Vec<&Judged> = Vec::new();
        for judged in self.moves.iter().filter(|judged| sides.contains(&judged.side())) {
            let is_turning_point = judged.review.grade().is_error() && !judged.is_theory();
            let is_last_chance = self.last_chance.is_some_and(|chance| chance.at == judged.number());
            let is_new_slip = judged.slip.is_some() && !lapses.iter().any(|other| judged.repeats(other));
            if is_turning_point || is_last_chance || is_new_slip {
                lapses.push(judged);
            }
        }
        lapses.iter().map(|judged| judged.number()).collect()
    }

    /// The numbers of up to three moves of these sides to try again. A loser always has one, and has
    /// the last chance among them if there was any.
    ///
    /// `chance_to_improve` gives, for each of [`Story::lapses`], how likely a somewhat stronger player is to do
    /// better. The likeliest comes first, and the same slip does not come twice.
    pub fn lessons(&self, sides: &[Side], chance_to_improve: impl Fn(usize) -> f64) -> Vec<usize> {
        let mut lapses: Vec<&Judged> =
            self.lapses(sides).iter().map(|number| &self.moves[number - 1]).collect();
        lapses.sort_by_key(|judged| {
            let tenths = (10.0 * chance_to_improve(judged.number())).round() as i8;
            (judged.is_theory(), judged.is_futile(), -tenths, judged.difficulty())
        });
        let has_loser = self.winner.is_some_and(|winner| sides.contains(&!winner));
        let last_chance = self.last_chance.filter(|_| has_loser).map(|chance| &self.moves[chance.at - 1]);
        let sight = self.first_sight().filter(|_| has_loser).map(|sight| &self.moves[sight.at - 1]);

        let mut chosen: Vec<&Judged> = last_chance.into_iter().chain(sight).collect();
        for judged in &lapses {
            if chosen.len() < MOST_MOMENTS && !chosen.iter().any(|other| judged.repeats(other)) {
                chosen.push(judged);
            }
        }
        let rank = |judged: &&Judged| lapses.iter().position(|lapse| lapse == judged).unwrap_or(lapses.len());
        let has_nothing_to_find =
            |judged: &Judged| judged.is_theory() || judged.review.grade() == Grade::Best;
        chosen.sort_by_key(|judged| (has_nothing_to_find(judged), rank(judged)));
        chosen.iter().map(|judged| judged.number()).collect()
    }

    /// What this side blocked, won and gave away.
    pub fn scorecard(&self, side: Side) -> Scorecard {
        let mut card = Scorecard::default();
        for Judged { position, review, column, .. } in self.moves_of(side) {
            let is_played =
                |cells: crate::Bitboard| usize::from(cells.cells().any(|cell| cell.column == *column));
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

    fn moves_of(&self, side: Side) -> impl Iterator<Item = &Judged> {
        self.moves.iter().filter(move |judged| judged.side() == side)
    }
}
