//! Looking through a game or a best line without changing either.

use std::cmp::Reverse;

use four_engine::{Column, Game, Level, MoveReview, Score, Side};

use crate::model::round::Seats;

#[derive(Clone, Debug)]
pub struct Study {
    pub game: Game,
    pub seats: Seats,
    pub level: Level,
    /// One for each move, filled from the end. A best line has none.
    reviews: Vec<Option<MoveReview>>,
    /// How many of the game's moves are on the board.
    cursor: usize,
    /// Those moves, and any that are being tried after them.
    shown: Game,
    /// The move after the cursor is an error that the player is trying again.
    retrying: bool,
    /// The player has moved about, so the review no longer picks the place.
    has_navigated: bool,
}

impl Study {
    pub fn review(game: Game, seats: Seats, level: Level) -> Self {
        Self { reviews: vec![None; game.len()], has_navigated: false, ..Self::best_line(game, seats, level) }
    }

    pub fn best_line(game: Game, seats: Seats, level: Level) -> Self {
        let (cursor, shown) = (game.len(), game.clone());
        Self { game, seats, level, reviews: Vec::new(), cursor, shown, retrying: false, has_navigated: true }
    }

    pub fn is_review(&self) -> bool {
        !self.reviews.is_empty()
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Whether the last disc on the board is one that is only being tried.
    pub fn is_trying(&self) -> bool {
        self.shown.len() > self.cursor
    }

    pub fn is_retrying(&self) -> bool {
        self.retrying
    }

    /// Whether the player is yet to offer a better move, so that verdicts would give it away.
    pub fn awaits_retry(&self) -> bool {
        self.retrying && !self.is_trying()
    }

    pub fn review_of(&self, index: usize) -> Option<MoveReview> {
        self.reviews.get(index).copied().flatten()
    }

    /// The score for blue after so many of the game's moves, once it is known.
    pub fn score_for_blue(&self, moves: usize) -> Option<Score> {
        let for_mover = match moves.checked_sub(1) {
            Some(index) => -self.review_of(index)?.played,
            None => self.review_of(0)?.best,
        };
        Some(if Side::after(moves) == self.seats.blue() { for_mover } else { -for_mover })
    }

    pub fn reviewed_count(&self) -> usize {
        self.reviews.iter().flatten().count()
    }

    pub fn is_complete(&self) -> bool {
        self.reviewed_count() == self.reviews.len()
    }

    pub fn learn(&mut self, index: usize, review: MoveReview) {
        if let Some(slot) = self.reviews.get_mut(index) {
            *slot = Some(review);
        }
        if !self.has_navigated
            && let Some(index) = self.turning_point().or_else(|| self.hastiest_move())
        {
            self.go_to(index + 1);
        }
    }

    fn is_error(&self, index: usize) -> bool {
        self.review_of(index).is_some_and(|review| review.grade().is_error())
    }

    /// The last move that changed the result.
    fn turning_point(&self) -> Option<usize> {
        (0..self.reviews.len()).rfind(|&index| self.is_error(index))
    }

    /// Whether no move changed the result, so that the second player was lost from the start.
    pub fn was_decided_from_the_start(&self) -> bool {
        self.is_review() && self.is_complete() && self.turning_point().is_none()
    }

    /// In a game lost from the start, where the loser gave up the most moves.
    pub fn hastiest_move(&self) -> Option<usize> {
        let haste =
            |index| self.review_of(index).map_or(0, |review| review.best.value() - review.played.value());
        let losers_moves = (1..self.reviews.len()).step_by(2).filter(|&index| haste(index) > 0);
        losers_moves.min_by_key(|&index| Reverse(haste(index))).filter(|_| self.was_decided_from_the_start())
    }

    /// The moves worth trying again: a person's errors, or failing those their hastiest move.
    pub fn errors(&self) -> Vec<usize> {
        let mut errors: Vec<usize> = (0..self.reviews.len()).filter(|&index| self.is_error(index)).collect();
        errors.extend(self.hastiest_move());
        errors.retain(|&index| self.seats.is_human(Side::after(index)));
        errors
    }

    pub fn go_to(&mut self, moves: usize) {
        let first = if self.is_review() { 0 } else { self.game.len() };
        self.cursor = moves.clamp(first, self.game.len());
        self.shown = self.game.prefix(self.cursor);
        (self.retrying, self.has_navigated) = (false, true);
    }

    pub fn can_go_back(&self) -> bool {
        self.is_trying() || (self.is_review() && self.cursor > 0)
    }

    pub fn back(&mut self) {
        if self.is_trying() {
            self.shown = self.shown.prefix(self.shown.len() - 1);
        } else {
            self.go_to(self.cursor.saturating_sub(1));
        }
    }

    /// Puts a disc on the board; returns whether it could.
    pub fn try_move(&mut self, column: Column) -> bool {
        let next = self.game.cells().get(self.cursor);
        if !self.is_trying() && !self.retrying && next.is_some_and(|cell| cell.column == column) {
            self.go_to(self.cursor + 1);
            return true;
        }
        let played = self.shown.play(column).is_ok();
        self.has_navigated |= played;
        played
    }

    /// Goes to just before the error in view, or else before the next one or the first.
    pub fn try_again(&mut self) {
        self.retry_from(if self.retrying { self.cursor } else { self.cursor.saturating_sub(1) });
    }

    pub fn next_error(&mut self) {
        self.retry_from(self.cursor + 1);
    }

    fn retry_from(&mut self, earliest: usize) {
        let errors = self.errors();
        if let Some(&index) = errors.iter().find(|&&index| index >= earliest).or(errors.first()) {
            self.go_to(index);
            self.retrying = true;
        }
    }
}
