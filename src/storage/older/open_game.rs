//! An open game as versions 1 and 2 stored it.

use four_engine::{Game, Level, Player, RatedPlayer};
use serde::{Deserialize, Serialize};

use crate::model::clock::Day;
use crate::model::game::open_game::OpenGame;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::rival::Rival;
use crate::model::game::round::Round;
use crate::model::game::tally::Ending;
use crate::model::id::id_of_text;
use crate::model::people::game_copies::finished;
use crate::model::people::profile::Profile;
use crate::model::record::facts::Facts;
use crate::storage::format::Versioned;

/// A game that is read in any shape, and written in today's. A stored game is rewritten only when it changes, so an
/// open tab of `21aac48` can go on with its own.
#[derive(Serialize, Deserialize)]
#[serde(from = "GameShape")]
pub(in crate::storage) struct AnyOpenGame(pub OpenGame);

#[derive(Deserialize)]
#[serde(untagged)]
enum GameShape {
    Today(OpenGame),
    Second(OldOpenGame),
}

impl From<GameShape> for AnyOpenGame {
    fn from(shape: GameShape) -> Self {
        match shape {
            GameShape::Today(game) => Self(game),
            GameShape::Second(game) => Self(game.into()),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct OldSeats {
    yellow_starts: bool,
    two_players: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct OldRound {
    moves: Game,
    undone: u8,
    seats: OldSeats,
    level: Level,
    /// The level could change during a game, and the weakest that had moved was credited.
    weakest: Level,
    /// The round began from a link or a review.
    set_up: bool,
    /// This is 0 until the first move on this device.
    id: u64,
    assisted: bool,
    /// The best ending that had been recorded. Only version 1 wrote it.
    #[serde(default, skip_serializing)]
    recorded: Option<Ending>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OldOpenGame {
    id: u64,
    origin: Origin,
    round: OldRound,
    rewrites: u32,
    recency: u32,
    result: Option<u64>,
    #[serde(default, skip_serializing)]
    plays_yellow: bool,
    #[serde(default, skip_serializing)]
    day: Option<Day>,
    #[serde(default, skip_serializing)]
    rated: Option<RatedPlayer>,
    #[serde(default, skip_serializing)]
    pairing: Option<Box<Pairing>>,
}

impl OldRound {
    /// `spare_id` becomes the game's id if the round has none yet.
    pub(super) fn upgraded(self, spare_id: u64) -> OldOpenGame {
        let origin = if self.set_up { Origin::Shared } else { Origin::Own };
        let id = if self.id == 0 { spare_id } else { self.id };
        let (result, (rewrites, recency, plays_yellow, day, rated, pairing)) =
            (self.recorded.map(|_| id), Default::default());
        OldOpenGame { id, origin, round: self, rewrites, recency, result, plays_yellow, day, rated, pairing }
    }

    /// The hash by which version 2 remembered that it had taken this round over.
    pub(super) fn hash(&self) -> u64 {
        let game = Versioned { version: 2, value: self.clone().upgraded(0) };
        id_of_text(&serde_json::to_string(&game).unwrap_or_default())
    }
}

impl From<OldOpenGame> for OpenGame {
    fn from(old: OldOpenGame) -> Self {
        let OldRound { moves, undone, seats, level, weakest, id, assisted, .. } = old.round;
        let level = if old.origin == Origin::Own { level.min(weakest) } else { level };
        let rival = if seats.two_players {
            Rival::People(old.pairing)
        } else {
            Rival::Computer(old.rated.map_or(level.into(), Player::Rated))
        };
        Self {
            id: old.id,
            result_id: old.result.unwrap_or(old.id),
            has_ended: old.result.is_some(),
            origin: old.origin,
            round: Round { undone, assisted, ..Round::new(moves, rival, seats.yellow_starts) },
            plays_yellow: old.plays_yellow,
            is_touched: id != 0,
            shows_threats: false,
            rewrites: old.rewrites,
            recency: old.recency,
            day: old.day,
        }
    }
}

/// [`with_older_result`] looks at every result, so it is called for no more than this many of the latest games.
pub(in crate::storage) const GAMES_SEARCHED: usize = 100;

/// Ties a game to the result that version 2 recorded for it elsewhere, under an id derived from the last moves.
pub(in crate::storage) fn with_older_result(game: &OpenGame, facts: &Facts) -> Option<OpenGame> {
    let mut results = facts.games().filter(|_| !game.has_ended);
    let (result_id, _) = results.find(|(id, result)| result.moves.id_with(game.id) == *id)?;
    Some(OpenGame { result_id, ..game.clone() })
}

/// Ends the games here that an open tab of `21aac48` has finished.
pub(in crate::storage) fn follow_older_results(profile: &mut Profile) {
    let (facts, latest) = (&profile.facts, profile.games.unfinished().take(GAMES_SEARCHED));
    let ended: Vec<_> = latest.filter_map(|game| finished(&with_older_result(game, facts)?, facts)).collect();
    for game in ended {
        profile.keep(game);
    }
}
