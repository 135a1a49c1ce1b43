//! What identifies a game by link, so that both friends agree on it without a server.

use four_engine::{Game, Side, fair_start};
use serde::{Deserialize, Serialize};

use super::lineup::{Colour, Lineup};
use super::moves::Moves;
use crate::model::id::derived_id;

/// The low bits of a series' id are the invitation's. The high bits tell its answers apart.
const INVITATION_BITS: u32 = 42;

/// A series is a game and its rematches. Each friend keeps their colour throughout, and Blue is the one who invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct GameKey {
    pub series: u64,
    /// The number of games before this one.
    pub round: u16,
    /// How many discs a fair start has put on the board.
    pub given_discs: u8,
}

/// A game by link, up to one of its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Line {
    pub key: GameKey,
    pub moves: Moves,
}

impl GameKey {
    /// Blue starts the first game of a series, and then the colours take turns to start.
    pub(crate) fn lineup(self) -> Lineup {
        Lineup::new(self.round % 2 == 1, None)
    }

    pub(crate) fn rematch(self) -> Self {
        Self { round: self.round.wrapping_add(1), ..self }
    }

    pub(crate) fn before(self) -> Self {
        Self { round: self.round.wrapping_sub(1), ..self }
    }

    /// The key of the invitation that this series began with.
    pub(crate) fn invitation(self) -> Self {
        Self { series: self.series % (1 << INVITATION_BITS), round: 0, ..self }
    }

    /// The key of a new answer to this invitation. Every answer begins a series of its own.
    pub(crate) fn answered(self, random: u64) -> Self {
        let answer = 1 + random % (u64::MAX >> INVITATION_BITS);
        Self { series: self.series | answer << INVITATION_BITS, ..self }
    }

    /// The fair start that this game draws. Both friends get the same, whoever begins the game.
    fn drawn_start(self) -> Game {
        fair_start(derived_id(&[self.series, self.round.into()]))
    }
}

impl Line {
    pub(crate) fn new(key: GameKey, game: &Game) -> Self {
        Self { key, moves: Moves::of(game) }
    }

    /// The board on which an invitation begins.
    pub(crate) fn blank(random: u64, has_fair_start: bool) -> Self {
        let key = GameKey { series: random, round: 0, given_discs: 0 }.invitation();
        let start = if has_fair_start { key.drawn_start() } else { Game::new() };
        Self::new(GameKey { given_discs: start.len() as u8, ..key }, &start)
    }

    /// The board on which the rematch begins. A fair start is played once from each side, and then another is drawn.
    pub(crate) fn rematch(self) -> Self {
        let key = self.key.rematch();
        let game =
            if key.round.is_multiple_of(2) { key.drawn_start() } else { self.game().unwrap_or_default() };
        Self::new(key, &game.prefix(key.given_discs.into()))
    }

    /// Returns `None` if the moves are not legal, or are fewer than the start's.
    pub(crate) fn game(self) -> Option<Game> {
        self.moves.game().filter(|game| game.len() >= self.key.given_discs.into())
    }

    pub(crate) fn id(self) -> u64 {
        self.moves.id_with(derived_id(&[b'L'.into(), self.key.series, self.key.round.into()]))
    }

    pub(crate) fn to_move(self) -> Colour {
        self.key.lineup().colour(Side::after(self.moves.len()))
    }

    /// How many moves the two friends have made.
    pub(crate) fn played(self) -> usize {
        self.moves.len().saturating_sub(self.key.given_discs.into())
    }

    /// Whether this is a first move that anybody may answer.
    pub(crate) fn is_invitation(self) -> bool {
        self.key == self.key.invitation() && self.played() == 1
    }

    /// The line before the last move, if a friend has made one.
    pub(crate) fn parent(self) -> Option<Self> {
        let key = if self.key.round == 0 && self.played() == 2 { self.key.invitation() } else { self.key };
        (self.played() > 0).then(|| Self { key, moves: self.moves.prefix(self.moves.len() - 1) })
    }

    /// Whether this is `other`, or comes after it in the same game. Every answer comes after its invitation.
    pub(crate) fn leads_through(self, other: Self) -> bool {
        let answers = other.is_invitation() && self.key.round == 0 && self.key.invitation() == other.key;
        (self.key == other.key || answers) && self.moves.starts_with(other.moves)
    }
}
