//! The games by link that follow from the facts.

use std::sync::Arc;

use four_engine::{Game, Side};
use indexmap::IndexMap;

use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::moves::Moves;
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::record::fact::{Fact, FactKind, FriendLine, GameKey};
use crate::model::record::facts::Facts;
use crate::model::record::reviewed_game::ReviewedGame;

impl GameKey {
    /// Blue starts the first game of a series, and then the colours take turns to start.
    pub(crate) fn lineup(self) -> Lineup {
        Lineup::new(self.round % 2 == 1, None)
    }

    /// The colour that receives the link after this number of moves.
    pub(crate) fn receiver(self, moves: usize) -> Colour {
        self.lineup().colour(Side::after(moves))
    }

    pub(crate) fn rematch(self) -> Self {
        Self { round: self.round.wrapping_add(1), ..self }
    }

    pub(crate) fn before(self) -> Self {
        Self { round: self.round.wrapping_sub(1), ..self }
    }

    pub(crate) fn line_id(self, moves: Moves) -> u64 {
        moves.id_with(derived_id(&[b'L'.into(), self.series, self.round.into()]))
    }

    pub(crate) fn seat_id(self) -> u64 {
        derived_id(&[b'S'.into(), self.series])
    }
}

/// A game by link, up to its latest move. If links contradict each other, each version is a game of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendGame {
    pub key: GameKey,
    pub game: Game,
    /// The player's colour.
    pub colour: Colour,
    /// Whether the link to its last move has been sent or received.
    pub is_sent: bool,
    /// Links with contradictory moves exist for this game.
    pub is_disputed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkPhase {
    YourTurn,
    ToSend,
    /// The player is waiting for the friend's move.
    Waiting,
    Over,
}

impl FriendGame {
    pub(crate) fn blank(series: u64) -> Self {
        let key = GameKey { series, round: 0 };
        Self { key, game: Game::new(), colour: Colour::Blue, is_sent: false, is_disputed: false }
    }

    pub(crate) fn moves(&self) -> Moves {
        Moves::of(&self.game)
    }

    pub(crate) fn id(&self) -> u64 {
        self.key.line_id(self.moves())
    }

    /// The finished game that `reviewed` refers to, if the player has it.
    pub(crate) fn reviewed_as(reviewed: &ReviewedGame, facts: &Facts) -> Option<Self> {
        let id = reviewed.kept_as.filter(|_| reviewed.game.position().is_over())?;
        FriendGames::of(facts).0.iter().find(|kept| kept.game == reviewed.game && kept.id() == id).cloned()
    }

    pub(crate) fn lineup(&self) -> Lineup {
        Lineup::friends(self.key.lineup().blue, self.colour)
    }

    /// Whether the link to the current position is the player's to send.
    pub(crate) fn has_own_link(&self) -> bool {
        self.key.receiver(self.game.len()) != self.colour
    }

    pub(crate) fn phase(&self) -> LinkPhase {
        match self.has_own_link() {
            true if !self.is_sent => LinkPhase::ToSend,
            _ if self.game.position().is_over() => LinkPhase::Over,
            true => LinkPhase::Waiting,
            false => LinkPhase::YourTurn,
        }
    }

    pub(crate) fn waits_for_player(&self) -> bool {
        matches!(self.phase(), LinkPhase::YourTurn | LinkPhase::ToSend)
    }

    /// How the game ended for the player, if it has ended.
    pub(crate) fn ending(&self) -> Option<Ending> {
        Ending::of(self.game.position(), self.lineup().own_side())
    }
}

/// All games by link, the most recently begun first.
pub(crate) struct FriendGames(pub Vec<FriendGame>);

impl FriendGames {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    fn derive(facts: &Facts) -> Self {
        // For each series, this collects the lines that no other line continues.
        let mut ends = IndexMap::<u64, Vec<FriendLine>>::new();
        for line in lines(facts).filter(|line| !line.is_dropped) {
            let known = ends.entry(line.game.series).or_default();
            if !known.iter().any(|end| end.leads_through(&line)) {
                known.retain(|end| !line.leads_through(end));
                known.push(line);
            }
        }
        let mut games = Vec::new();
        for ends in ends.values().rev() {
            let Some(latest) = ends.iter().max_by_key(|end| (end.game.round, end.moves.len())) else {
                continue;
            };
            // Until the player has moved here, a link may have been their own from another browser.
            let colour = seat(latest.game, facts).unwrap_or(latest.game.receiver(latest.moves.len()));
            for end in ends.iter().rev() {
                let is_disputed = ends.iter().any(|other| other.game == end.game && other.moves != end.moves);
                let game = end.moves.game();
                games.extend(game.map(|game| FriendGame {
                    key: end.game,
                    game,
                    colour,
                    is_sent: end.is_sent,
                    is_disputed,
                }));
            }
        }
        Self(games)
    }

    /// The latest game with this key that starts with `moves`.
    pub(crate) fn through(&self, key: GameKey, moves: Moves) -> Option<&FriendGame> {
        self.0.iter().find(|game| game.key == key && game.moves().starts_with(moves))
    }
}

impl FriendLine {
    pub(crate) fn leads_through(&self, other: &Self) -> bool {
        self.game == other.game && self.moves.starts_with(other.moves)
    }
}

pub(crate) fn line_of(fact: &Fact) -> Option<FriendLine> {
    if let FactKind::FriendLine(line) = &fact.kind { Some(**line) } else { None }
}

/// All lines, the dropped ones included.
pub(crate) fn lines(facts: &Facts) -> impl Iterator<Item = FriendLine> {
    facts.iter().filter_map(line_of)
}

/// The player's colour, once they have moved in this series.
pub(crate) fn seat(key: GameKey, facts: &Facts) -> Option<Colour> {
    let FactKind::FriendSeat { plays_yellow } = facts.kind(key.seat_id())? else { return None };
    Some(Colour::ALL[usize::from(*plays_yellow)])
}

pub(crate) fn seat_fact(colour: Colour) -> FactKind {
    FactKind::FriendSeat { plays_yellow: colour == Colour::Yellow }
}
