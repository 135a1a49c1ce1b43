//! A game that the player can return to. Each is stored separately, and tabs that show it stay in step.

use four_engine::{Cell, Column, Game, Level, Player, RatedPlayer};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::moves::Moves;
use super::opponent::{Opponent, level_reached};
use super::origin::Origin;
use super::pairing::Pairing;
use super::round::Round;
use crate::model::clock::Day;
use crate::model::work_store::Recency;

/// Storage and the export file hold this struct field for field, in this order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct OpenGame {
    pub id: u64,
    pub origin: Origin,
    pub round: Round,
    /// How many times undone moves have been replaced by a new move.
    pub rewrites: u32,
    /// See [`Recency`].
    pub recency: u32,
    /// The id of the game's result, once it has ended. A later ending is recorded under the same id.
    pub result: Option<u64>,
    /// The player took over as yellow in a set-up position. [`Round`] still treats their side as blue.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plays_yellow: bool,
    /// The day of the last move. Earlier releases did not store it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Day>,
    /// The opponent in an even match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<RatedPlayer>,
    /// The people in a two-player game. It is `None` in games from earlier releases and from links.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Box<Pairing>>,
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
    /// `computer` is the engine player behind the opponent in `lineup`.
    pub(crate) fn new(id: u64, origin: Origin, start: Game, lineup: Lineup, computer: Player) -> Self {
        let round = Round::new((origin != Origin::Own).then_some(start), lineup);
        let mut game = Self {
            id,
            origin,
            round,
            rewrites: 0,
            recency: 0,
            result: None,
            plays_yellow: lineup.plays_yellow(),
            day: None,
            rated: None,
            pairing: None,
        };
        game.set_computer(computer);
        game
    }

    /// Converts a round that version 1 saved. `spare_id` becomes its id if the round has none yet.
    pub(crate) fn upgraded(mut round: Round, spare_id: u64) -> Self {
        let origin = if round.set_up { Origin::Shared } else { Origin::Own };
        let id = if round.id == 0 { spare_id } else { round.id };
        let result = round.recorded.take().map(|_| id);
        Self {
            id,
            origin,
            round,
            rewrites: 0,
            recency: 0,
            result,
            plays_yellow: false,
            day: None,
            rated: None,
            pairing: None,
        }
    }

    pub(crate) fn lineup(&self) -> Lineup {
        self.lineup_against(self.opponent())
    }

    pub(crate) fn lineup_against(&self, opponent: Opponent) -> Lineup {
        let opponent = (!self.round.has_two_players()).then_some(opponent);
        Lineup::new(self.round.yellow_starts(), opponent).playing_yellow_if(self.plays_yellow)
    }

    pub(crate) fn computer(&self) -> Player {
        self.rated.map_or(self.round.level.into(), Player::Rated)
    }

    pub(crate) fn opponent(&self) -> Opponent {
        self.computer().into()
    }

    /// Earlier releases know only levels, so an even match also stores the strongest level that its opponent's rating
    /// reaches.
    pub(crate) fn set_computer(&mut self, computer: Player) {
        self.round.level = level_reached(computer.rating()).unwrap_or(Level::Beginner);
        self.rated = match computer {
            Player::Rated(player) if !self.round.has_two_players() => Some(player),
            _ => None,
        };
    }

    /// The level that the result is recorded against. Earlier releases let the level change during a game, and then the
    /// weakest level that moved counts.
    pub(crate) fn credited_level(&self) -> Level {
        if self.origin == Origin::Own { self.round.weakest.min(self.round.level) } else { self.round.level }
    }

    pub(crate) fn play(&mut self, column: Column) -> Option<Cell> {
        let is_rewrite = self.round.can_redo();
        let cell = self.round.play(column, if self.round.awaits_human() { self.id } else { 0 })?;
        self.rewrites = self.rewrites.saturating_add(is_rewrite.into());
        Some(cell)
    }

    /// Whether nobody but the computer has moved here.
    pub(crate) fn is_untouched(&self) -> bool {
        let Round { id, moves, .. } = &self.round;
        // Earlier releases gave a round its id at the computer's first move too.
        *id == 0 || (self.origin == Origin::Own && moves.len() == 1 && !self.round.is_human_after(0))
    }

    /// Whether the game came from a shared link and the player has not moved in it.
    pub(crate) fn is_only_watched(&self) -> bool {
        self.origin == Origin::Shared && self.is_untouched()
    }

    /// Whether the player has moved and the game has not ended. A game whose ending was undone still counts as ended.
    pub(crate) fn is_unfinished(&self) -> bool {
        !self.is_untouched() && !self.round.moves.position().is_over()
    }

    /// Every move, the undone ones included.
    pub(crate) fn moves(&self) -> Moves {
        Moves::of(&self.round.moves)
    }

    /// Whether this game can replace `other` without losing a move.
    pub(crate) fn has_all_moves_of(&self, other: &Self) -> bool {
        self.moves().starts_with(other.moves())
    }

    /// The id depends on the moves, so two tabs that end a game the same way record one result, and two that diverge
    /// record two.
    pub(crate) fn result_id(&self) -> u64 {
        self.result.unwrap_or_else(|| self.moves().id_with(self.id))
    }

    /// Gives this game a new id, because another copy of it has continued with different moves.
    pub(crate) fn fork(&mut self) {
        self.id = self.moves().id_with(!self.id);
    }

    /// Ends the game with the moves of a result that was recorded elsewhere.
    pub(crate) fn finish_as(&mut self, result: u64, moves: Game) {
        (self.round.moves, self.round.undone, self.result) = (moves, 0, Some(result));
    }
}
