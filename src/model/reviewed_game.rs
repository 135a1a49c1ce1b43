//! The game that a review is of.

use four_engine::{Game, Side};

use super::facts::game_result::{Origin, yellow_id};
use super::facts::set::Facts;
use super::game_link::GameLink;
use super::lineup::Lineup;
use super::open_game::OpenGame;
use super::opponent::Opponent;
use super::players::{Colour, Players};

const ORIGINS: [(&str, Origin); 2] = [("&shared", Origin::Shared), ("&practice", Origin::Practice)];
/// By the player's colour.
const BY_LINK: [&str; 2] = ["&friend=blue", "&friend=yellow"];
const KEPT: &str = "&kept=";
const WATCHED: &str = "&watched";

/// A game, with all that its review says of it besides the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewedGame {
    pub game: Game,
    pub lineup: Lineup,
    pub origin: Origin,
    /// A friend played all of it.
    pub is_only_watched: bool,
    /// The player's colour, if it was a game by link.
    pub by_link: Option<Colour>,
    /// That game's id. Two friends can lose to the same moves.
    pub kept_as: Option<u64>,
}

impl ReviewedGame {
    /// `None` if it has no moves.
    pub(crate) fn of_open(open: &OpenGame) -> Option<Self> {
        (open.round.played() > 0).then(|| Self {
            game: open.round.game(),
            lineup: if open.rated.is_some() {
                open.lineup()
            } else {
                Lineup { opponent: Opponent::Level(open.credited_level()), ..open.lineup() }
            },
            origin: open.origin,
            is_only_watched: open.is_only_watched(),
            by_link: None,
            kept_as: None,
        })
    }

    pub(crate) fn of_result(id: u64, facts: &Facts) -> Option<Self> {
        let result = facts.game(id)?;
        let game = result.moves.game().filter(|game| !game.is_empty())?;
        let plays_yellow = facts.get(yellow_id(id)).is_some();
        let lineup =
            Lineup { seats: result.seats(), opponent: facts.opponent_in(id, result).into(), plays_yellow };
        Some(Self {
            game,
            lineup,
            origin: result.origin,
            is_only_watched: false,
            by_link: None,
            kept_as: None,
        })
    }

    /// `link` was read from `fragment`.
    pub(crate) fn of_link(link: GameLink, fragment: &str) -> Self {
        Self {
            lineup: Lineup::of_link(&link, fragment, Default::default()),
            game: link.parts.game,
            origin: ORIGINS
                .iter()
                .find(|known| fragment.contains(known.0))
                .map_or(Origin::Own, |known| known.1),
            is_only_watched: fragment.contains(WATCHED),
            by_link: Colour::ALL.into_iter().find(|&colour| fragment.contains(BY_LINK[colour as usize])),
            kept_as: fragment.split_once(KEPT).and_then(|(_, id)| id.parse().ok()),
        }
    }

    pub(crate) fn fragment(&self) -> String {
        let origin = ORIGINS.iter().find(|known| known.1 == self.origin).map_or("", |known| known.0);
        let watched = if self.is_only_watched { WATCHED } else { "" };
        let by_link = self.by_link.map_or("", |colour| BY_LINK[colour as usize]);
        let kept = self.kept_as.map_or(String::new(), |id| format!("{KEPT}{id}"));
        self.lineup.link(&self.game).replace("#moves=", "#/review/") + origin + watched + by_link + &kept
    }

    pub(crate) fn players(&self) -> Players {
        let players = self.lineup.players();
        match self.by_link {
            Some(own) => Players::friends(players.blue, own),
            None if self.is_only_watched => Players::colours(players.blue),
            None => players,
        }
    }

    /// Whether a person at this device played this side.
    pub(crate) fn is_played_here(&self, side: Side) -> bool {
        self.lineup.seats.is_human(side) && self.by_link.is_none_or(|own| self.players().colour(side) == own)
    }
}
