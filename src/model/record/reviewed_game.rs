//! The game that a review shows.

use four_engine::{Game, Side};

use super::facts::Facts;
use crate::model::game::lineup::{Colour, Lineup};
use crate::model::game::link::GameLink;
use crate::model::game::link_fields::LinkFields;
use crate::model::game::open_game::OpenGame;
use crate::model::game::opponent::Opponent;
use crate::model::game::origin::Origin;

const ORIGINS: [(&str, Origin); 2] = [("shared", Origin::Shared), ("practice", Origin::Practice)];

/// A game, with all that its review says of it besides the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedGame {
    pub game: Game,
    pub lineup: Lineup,
    pub origin: Origin,
    /// The game came from a shared link, and the player made no move in it.
    pub is_only_watched: bool,
    /// The player's colour, if it was a game by link.
    pub by_link: Option<Colour>,
    /// The id of a game by link, or of the result of a game between two people here. Their names are found by it, and
    /// stay out of the address.
    pub kept_as: Option<u64>,
    /// How many of the moves a fair start made.
    pub given_discs: u8,
    /// The colour that gave the game up.
    pub resigner: Option<Colour>,
    /// The one colour whose moves are looked at, in a game between two people.
    pub side: Option<Colour>,
}

impl ReviewedGame {
    /// Returns `None` if the game has no moves.
    pub(crate) fn of_open(open: &OpenGame) -> Option<Self> {
        open.round.has_moves().then(|| Self {
            game: open.round.game(),
            lineup: open.lineup(),
            origin: open.origin,
            is_only_watched: open.is_only_watched(),
            by_link: None,
            kept_as: open.round.rival.pairing().map(|_| open.result_id),
            given_discs: open.round.given_discs,
            resigner: open.round.is_resigned.then(|| open.lineup().colour(open.round.own_side())),
            side: None,
        })
    }

    pub(crate) fn of_result(id: u64, facts: &Facts) -> Option<Self> {
        let result = facts.game(id)?;
        let game = result.moves.game().filter(|game| !game.is_empty())?;
        let lineup =
            Lineup::new(result.moves_second, result.rival.opponent()).playing_yellow_if(result.plays_yellow);
        Some(Self {
            game,
            lineup,
            origin: result.origin,
            is_only_watched: false,
            by_link: None,
            kept_as: result.rival.pairing().map(|_| id),
            given_discs: result.given_discs,
            resigner: result.is_resigned.then(|| lineup.colour(result.own_side())),
            side: None,
        })
    }

    /// A game between two people that was pasted or set up.
    pub(crate) fn from_elsewhere(game: Game, blue: Side) -> Self {
        Self {
            game,
            lineup: Lineup::new(blue == Side::Second, None),
            origin: Origin::Shared,
            is_only_watched: false,
            by_link: None,
            kept_as: None,
            given_discs: 0,
            resigner: None,
            side: None,
        }
    }

    /// Whether the player can choose whose moves are looked at.
    pub(crate) fn has_two_sides(&self) -> bool {
        self.lineup.opponent().is_none() && self.by_link.is_none()
    }

    /// `link` was read from `fields`.
    pub(crate) fn of_link(link: GameLink, fields: &LinkFields) -> Self {
        let colour = |field| Colour::ALL.into_iter().find(|colour| fields.word(field) == Some(colour.name()));
        Self {
            lineup: link.lineup(Opponent::default()),
            given_discs: link.given_discs,
            resigner: colour("resigned").filter(|_| !link.game.position().is_over()),
            game: link.game,
            origin: ORIGINS.iter().find(|known| fields.has(known.0)).map_or(Origin::Own, |known| known.1),
            is_only_watched: fields.has("watched"),
            by_link: colour("friend"),
            side: colour("for").filter(|_| link.two_players == Some(true)),
            kept_as: fields.word("kept").and_then(|id| id.parse().ok()),
        }
    }

    pub(crate) fn fragment(&self) -> String {
        let fields = [
            Some(
                GameLink::fragment(&self.game, self.lineup, self.given_discs).replace("#moves=", "#/review/"),
            ),
            ORIGINS.iter().find(|known| known.1 == self.origin).map(|known| known.0.to_owned()),
            self.is_only_watched.then(|| "watched".to_owned()),
            self.by_link.map(|colour| format!("friend={}", colour.name())),
            self.resigner.map(|colour| format!("resigned={}", colour.name())),
            self.side.map(|colour| format!("for={}", colour.name())),
            self.kept_as.map(|id| format!("kept={id}")),
        ];
        fields.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.resigner.is_some() || self.game.position().is_over()
    }

    /// The lineup by which the review's text refers to the sides, before any names are put in.
    pub(crate) fn told_as(&self) -> Lineup {
        match self.by_link {
            Some(own) => Lineup::friends(self.lineup.blue, own),
            None if self.is_only_watched => Lineup::colours(self.lineup.blue),
            None => self.lineup,
        }
    }

    /// Whether a person at this device played this side, or has asked to look at it.
    pub(crate) fn is_played_here(&self, side: Side) -> bool {
        self.lineup.is_human(side)
            && self.by_link.or(self.side).is_none_or(|own| self.lineup.colour(side) == own)
    }
}
