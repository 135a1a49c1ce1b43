//! The games by link that follow from the facts.

use std::sync::Arc;

use four_engine::Game;
use indexmap::IndexMap;

use super::known::{Step, lines, seat};
use super::results::{FriendResults, ending_by_resignation};
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;
use crate::model::record::fact::FriendLine;
use crate::model::record::facts::Facts;
use crate::model::record::reviewed_game::ReviewedGame;

/// A game by link, up to its latest move. If links contradict each other, each version is a game of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FriendGame {
    pub key: GameKey,
    pub game: Game,
    /// Whether Blue has resigned, and whether Yellow has. Neither counts once the board has decided the game.
    pub resigned: [bool; 2],
    /// The ending for blue, if the game was finished in another browser and only its result is known here.
    pub ended_elsewhere: Option<Ending>,
    /// The player's colour. Until they are seated, it is a guess from the latest link or move.
    pub colour: Colour,
    pub is_seated: bool,
    /// Whether the link to its last move, or to the player's resignation, has been sent or received.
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
    /// A game that is not among the facts, as the side to move sees it.
    pub(crate) fn unkept(line: Line) -> Self {
        Self {
            key: line.key,
            game: line.game().unwrap_or_default(),
            resigned: [false; 2],
            ended_elsewhere: None,
            colour: line.to_move(),
            is_seated: false,
            is_sent: false,
            is_disputed: false,
        }
    }

    pub(crate) fn line(&self) -> Line {
        Line::new(self.key, &self.game)
    }

    pub(crate) fn id(&self) -> u64 {
        self.line().id()
    }

    /// The finished game that `reviewed` refers to, if the player has it.
    pub(crate) fn reviewed_as(reviewed: &ReviewedGame, facts: &Facts) -> Option<Self> {
        let id = reviewed.kept_as.filter(|_| reviewed.by_link.is_some())?;
        let is_it = |kept: &&Self| kept.game == reviewed.game && kept.id() == id && kept.ending().is_some();
        FriendGames::of(facts).0.iter().find(is_it).cloned()
    }

    /// Whether the game is over, and nothing tells on which side the player was.
    pub(crate) fn has_unknown_side(&self) -> bool {
        !self.is_seated && self.phase() == LinkPhase::Over
    }

    pub(crate) fn lineup(&self) -> Lineup {
        let blue = self.key.lineup().blue;
        if self.has_unknown_side() { Lineup::colours(blue) } else { Lineup::friends(blue, self.colour) }
    }

    pub(crate) fn has_resigned(&self, colour: Colour) -> bool {
        self.resigned[colour as usize]
    }

    /// Whether the link to the game as it stands is the player's to send.
    pub(crate) fn has_own_link(&self) -> bool {
        self.has_resigned(self.colour)
            || (!self.has_resigned(self.colour.other()) && self.line().to_move() != self.colour)
    }

    pub(crate) fn can_be_sent(&self) -> bool {
        self.has_own_link() && self.ended_elsewhere.is_none()
    }

    pub(crate) fn phase(&self) -> LinkPhase {
        match self.can_be_sent() {
            true if !self.is_sent => LinkPhase::ToSend,
            _ if self.ending().is_some() => LinkPhase::Over,
            true => LinkPhase::Waiting,
            false => LinkPhase::YourTurn,
        }
    }

    pub(crate) fn waits_for_player(&self) -> bool {
        matches!(self.phase(), LinkPhase::YourTurn | LinkPhase::ToSend)
    }

    pub(crate) fn ending_for_blue(&self) -> Option<Ending> {
        Ending::of(self.game.position(), self.key.lineup().blue)
            .or(ending_by_resignation(self.resigned))
            .or(self.ended_elsewhere)
    }

    /// How the game ended for the player, if it has ended.
    pub(crate) fn ending(&self) -> Option<Ending> {
        Some(self.ending_for_blue()?.seen_by(self.colour))
    }

    /// The game as the friend who acted last, or else the friend who is to move, would see it.
    fn of(end: FriendLine, facts: &Facts) -> Option<Self> {
        let (line, game) = (end.line, end.line.game()?);
        let resignation = |colour| Step::Resignation(line.key, colour).standing(facts);
        let resignations =
            Colour::ALL.map(|colour| resignation(colour).filter(|_| !game.position().is_over()));
        let resigner =
            Colour::ALL.into_iter().find_map(|colour| Some((colour, resignations[colour as usize]?)));
        let (sender, delivery) = resigner.unwrap_or((line.to_move().other(), end.delivery));
        let (seat, is_decided) = (seat(line.key, facts), game.position().is_over() || resigner.is_some());
        let colour = seat.unwrap_or(if delivery.is_sent { sender.other() } else { sender });
        Some(Self {
            key: line.key,
            game,
            resigned: resignations.map(|resignation| resignation.is_some()),
            ended_elsewhere: FriendResults::of(facts).hearsay(line.key).filter(|_| !is_decided),
            colour,
            is_seated: seat.is_some(),
            is_sent: resignations[colour as usize].unwrap_or(end.delivery).is_sent,
            is_disputed: false,
        })
    }
}

/// All games by link, the most recently begun first.
pub(crate) struct FriendGames(pub Vec<FriendGame>);

impl FriendGames {
    pub(crate) fn of(facts: &Facts) -> Arc<Self> {
        facts.derived(Self::derive)
    }

    fn derive(facts: &Facts) -> Self {
        // For each invitation, this collects the lines that no other line continues.
        let mut ends = IndexMap::<GameKey, Vec<FriendLine>>::new();
        for line in lines(facts).filter(|line| !line.delivery.is_dropped) {
            let known = ends.entry(line.line.key.invitation()).or_default();
            if !known.iter().any(|end| end.follows(line.line, facts)) {
                known.retain(|end| !line.follows(end.line, facts));
                known.push(line);
            }
        }
        let mut games = Vec::new();
        for ends in ends.values().rev() {
            games.extend(ends.iter().rev().filter_map(|&end| {
                let is_other_way = |other: &FriendLine| other.line.key == end.line.key && *other != end;
                Some(FriendGame { is_disputed: ends.iter().any(is_other_way), ..FriendGame::of(end, facts)? })
            }));
        }
        Self(games)
    }

    /// The latest game that has gone through this line. An invitation that is still open comes before its answers.
    pub(crate) fn through(&self, line: Line) -> Option<&FriendGame> {
        let games = || self.0.iter().filter(|game| game.line().leads_through(line));
        games().find(|game| game.key == line.key).or_else(|| games().next())
    }
}
