//! A game that the player can return to. Each is stored separately, and tabs that show it stay in step.

use four_engine::{Cell, Column, Game, Side};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::moves::Moves;
use super::opponent::Opponent;
use super::origin::Origin;
use super::rival::Rival;
use super::round::Round;
use crate::model::clock::Day;
use crate::model::work_store::Recency;

/// Storage and the export file hold this struct field for field.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenGame {
    pub id: u64,
    /// The id of the game's result. It is the same as `id`, unless two devices have played the game on differently and
    /// this is the second copy. However many copies and endings a game has, it has one result.
    pub result_id: u64,
    /// The game has had an ending, which may have been undone since.
    pub has_ended: bool,
    pub origin: Origin,
    pub round: Round,
    /// The player took over as yellow in a set-up position.
    pub plays_yellow: bool,
    /// A person has moved since the game was opened.
    pub is_touched: bool,
    pub shows_threats: bool,
    /// How many times undone moves have been replaced by a new move.
    pub rewrites: u32,
    /// See [`Recency`].
    pub recency: u32,
    /// The day of the last move, if it is known.
    pub day: Option<Day>,
}

impl Recency for OpenGame {
    fn recency(&self) -> u32 {
        self.recency
    }

    fn with_recency(self, recency: u32) -> Self {
        Self { recency, ..self }
    }
}

impl OpenGame {
    /// `lineup` gives the colours and who starts.
    pub(crate) fn new(id: u64, origin: Origin, moves: Game, lineup: Lineup, rival: Rival) -> Self {
        let moves_second = lineup.own_side() == Side::Second;
        Self {
            id,
            result_id: id,
            has_ended: false,
            origin,
            round: Round::new(moves, rival, moves_second),
            plays_yellow: lineup.plays_yellow(),
            is_touched: false,
            shows_threats: false,
            rewrites: 0,
            recency: 0,
            day: None,
        }
    }

    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::new(self.round.moves_second, self.opponent()).playing_yellow_if(self.plays_yellow)
    }

    /// `None` in a game between two people.
    pub(crate) fn opponent(&self) -> Option<Opponent> {
        self.round.rival.opponent()
    }

    pub(crate) fn is_even_match(&self) -> bool {
        self.round.rival.even_match().is_some()
    }

    /// The id of the game's result, once there is one.
    pub(crate) fn result(&self) -> Option<u64> {
        self.has_ended.then_some(self.result_id)
    }

    pub(crate) fn play(&mut self, column: Column) -> Option<Cell> {
        let (is_rewrite, is_by_a_person) = (self.round.can_redo(), self.round.awaits_human());
        let cell = self.round.play(column)?;
        self.rewrites = self.rewrites.saturating_add(is_rewrite.into());
        self.is_touched |= is_by_a_person;
        Some(cell)
    }

    /// Gives the game up as it stands on the board. Undone moves are dropped.
    pub(crate) fn resign(&mut self) {
        self.rewrites = self.rewrites.saturating_add(self.round.can_redo().into());
        (self.round.moves, self.round.undone, self.round.is_resigned) = (self.round.game(), 0, true);
    }

    /// Whether no person has moved here, or every move of theirs has been taken back to the empty board.
    pub(crate) fn is_untouched(&self) -> bool {
        !self.is_touched || (self.origin == Origin::Own && !self.round.has_human_move())
    }

    /// Whether the game came from a shared link and the player has not moved in it.
    pub(crate) fn is_only_watched(&self) -> bool {
        self.origin == Origin::Shared && self.is_untouched()
    }

    /// Whether the player has moved, and the game as it stands on the board is not over.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_untouched() && !self.round.is_over()
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> Moves {
        Moves::of(&self.round.moves)
    }

    /// Whether this game can replace `other` without losing a move.
    pub(crate) fn has_all_moves_of(&self, other: &Self) -> bool {
        self.moves().starts_with(other.moves())
    }

    /// Gives this copy an id of its own, because another copy has continued with different moves.
    pub(crate) fn fork(&mut self) {
        self.id = self.moves().id_with(!self.id);
    }

    /// Ends the game with the moves of its result, which was reached elsewhere.
    pub(crate) fn finish_as(&mut self, moves: Game) {
        let is_rewrite = !Moves::of(&moves).starts_with(self.moves());
        self.rewrites = self.rewrites.saturating_add(is_rewrite.into());
        (self.round.moves, self.round.undone, self.has_ended) = (moves, 0, true);
        self.round.is_resigned = !self.round.position().is_over();
    }
}
