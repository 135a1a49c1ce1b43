//! A game that a board can return to. Each is kept on its own, and tabs that show it follow each other.

use four_engine::{Cell, Column, Game, Level};

use super::facts::game_result::{Moves, Origin};
use super::facts::set::Facts;
use super::round::{Round, Seats};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenGame {
    pub id: u64,
    pub origin: Origin,
    pub round: Round,
    /// How often a move has taken the place of undone ones.
    pub rewrites: u32,
    /// Greater for a game that was played more lately.
    pub recency: u32,
    /// The id of its result, once it has had one. A later ending goes under the same id.
    pub result: Option<u64>,
}

impl OpenGame {
    pub(crate) fn new(id: u64, origin: Origin, start: Game, seats: Seats, level: Level) -> Self {
        let round =
            if origin == Origin::Own { Round::new(seats, level) } else { Round::set_up(start, seats, level) };
        Self { id, origin, round, rewrites: 0, recency: 0, result: None }
    }

    /// A round that version 1 saved. `spare_id` names it if it has had no move.
    pub(crate) fn upgraded(mut round: Round, spare_id: u64) -> Self {
        let origin = if round.set_up { Origin::Shared } else { Origin::Own };
        let id = if round.id == 0 { spare_id } else { round.id };
        let result = round.recorded.take().map(|_| id);
        Self { id, origin, round, rewrites: 0, recency: 0, result }
    }

    pub(crate) fn play(&mut self, column: Column) -> Option<Cell> {
        let is_rewrite = self.round.can_redo();
        let cell = self.round.play(column, self.id)?;
        self.rewrites = self.rewrites.saturating_add(is_rewrite.into());
        Some(cell)
    }

    /// Whether it has moves made here, and no ending yet.
    pub(crate) fn is_unfinished(&self) -> bool {
        self.round.is_in_progress()
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> Moves {
        Moves::of(&self.round.moves)
    }

    /// Whether taking this in place of `other` loses no move.
    pub(crate) fn has_all_moves_of(&self, other: &Self) -> bool {
        self.moves().starts_with(other.moves())
    }

    /// Two tabs that end a game alike have one result, and two that part have two.
    pub(crate) fn result_id(&self) -> u64 {
        self.result.unwrap_or_else(|| self.moves().id_with(self.id))
    }

    /// Makes this a game of its own, since another tab has gone another way.
    pub(crate) fn fork(&mut self) {
        self.id = self.moves().id_with(!self.id);
    }

    /// Storage can take a result and then refuse the game's last moves. The result has them.
    pub(crate) fn catch_up_with_result(&mut self, facts: &Facts) {
        let moves = self.moves();
        let mut results = facts.games().rev().filter(|(_, game)| game.moves.starts_with(moves));
        if self.result.is_none()
            && let Some((id, result)) = results.find(|(id, game)| *id == game.moves.id_with(self.id))
            && let Some(game) = result.moves.game()
        {
            (self.round.moves, self.round.undone, self.result) = (game, 0, Some(id));
        }
    }
}
